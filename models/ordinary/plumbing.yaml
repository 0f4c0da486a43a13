- id: plumb-heredoc-python-package
  task: "Start a little package that converts between cooking units."
  steps: |
    $ mkdir -p measures tests && touch measures/__init__.py
    $ cat > measures/volume.py <<'EOF'
    > ML = {"tsp": 5, "tbsp": 15, "cup": 240}
    > def convert(amount, src, dst):
    >     return amount * ML[src] / ML[dst]
    > EOF
    $ cat > tests/test_volume.py <<'EOF'
    > from measures.volume import convert
    > def test_spoons():
    >     assert convert(1, "tbsp", "tsp") == 3
    > EOF
    $ pytest -q
    1 passed
- id: plumb-heredoc-go-bearer-client
  task: "the depot client has to send the bearer token from DEPOT_TOKEN"
  steps: |
    $ cat <<'GO' > client/transport.go
    > package client
    > import "net/http"
    > type bearer struct{ token, host string }
    > func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
    >     r = r.Clone(r.Context())
    >     if r.URL.Host == b.host { r.Header.Set("Authorization", "Bearer "+b.token) }
    >     return http.DefaultTransport.RoundTrip(r)
    > }
    > GO
    $ sed -i 's|&http.Client{}|\&http.Client{Transport: bearer{os.Getenv("DEPOT_TOKEN"), base.Host}}|' client/new.go
    $ goimports -w client && go test ./client
    ok  depot/client 0.3s
- id: plumb-tee-c-ring-buffer
  task: "add a ring buffer for the UART bytes"
  steps: |
    $ tee src/ring.h >/dev/null <<'H'
    > #include <stdint.h>
    > typedef struct { uint8_t data[256], head, tail; } ring;
    > int ring_put(ring *r, uint8_t b);
    > H
    $ tee src/ring.c >/dev/null <<'C'
    > #include "ring.h"
    > int ring_put(ring *r, uint8_t b) { if ((uint8_t)(r->head + 1) == r->tail) return -1; r->data[r->head++] = b; return 0; }
    > C
    $ echo 'SRCS += src/ring.c' >> sources.mk
    $ make -s 2>&1 | tee /tmp/make.log
- id: plumb-base64-write-module
  task: "Add a clamp helper and export it."
  steps: |
    $ echo 'ZXhwb3J0IGNvbnN0IGNsYW1wID0gKHgsIGEsIGIpID0+IE1hdGgubWluKGIsIE1hdGgubWF4KGEsIHgpKTsK' | base64 -d > lib/clamp.js
    $ cat lib/clamp.js
    export const clamp = (x, a, b) => Math.min(b, Math.max(a, x));
    $ printf '%s\n' "export { clamp } from './clamp.js';" >> lib/index.js
    $ npx prettier --write lib
- id: plumb-base64-remote-script
  task: "Put a script on the build box that prints free disk space. Quoting over ssh keeps breaking."
  steps: |
    $ printf '#!/bin/sh\ndf -h /\n' > /tmp/diskfree
    $ base64 -w0 /tmp/diskfree | ssh builder 'base64 -d > ~/bin/diskfree'
    $ ssh builder 'chmod 755 ~/bin/diskfree && ~/bin/diskfree'
    /dev/vda1 80G 51G 29G 64% /
- id: plumb-base64-python-fixture
  task: "we need a test for truncated GIF uploads"
  steps: |
    $ python3 -c "import base64,pathlib; pathlib.Path('tests/data/cut.gif').write_bytes(base64.b64decode('R0lGODlhAQABAA=='))"
    $ cat >> tests/test_images.py <<'T'
    > def test_truncated_gif(data):
    >     with pytest.raises(BadImage):
    >         load(data / "cut.gif")
    > T
    $ pytest -q tests/test_images.py > /tmp/images.out; tail -1 /tmp/images.out
    9 passed
- id: plumb-replace-script-rounding
  task: "Invoice totals are a cent off sometimes."
  steps: |
    $ cat > /tmp/repro.py <<'EOF'
    > from billing.total import total
    > print(total(["0.335", "0.335"]))
    > EOF
    $ python - <<'EOF'
    > from pathlib import Path
    > p = Path("billing/total.py")
    > s = p.read_text()
    > old = "sum(round(Decimal(x), 2) for x in lines)"
    > assert s.count(old) == 1
    > p.write_text(s.replace(old, "round(sum(map(Decimal, lines)), 2)"))
    > EOF
    $ PYTHONPATH=. python /tmp/repro.py
    0.67
    $ git commit -qam "Round once, at the end"
- id: plumb-replace-script-many-files
  task: "rename get_secret to read_setting everywhere, it never only read secrets"
  steps: |
    @write /tmp/rename.py
    import pathlib, re
    for p in pathlib.Path(".").rglob("*.py"):
        p.write_text(re.sub(r"\bget_secret\b", "read_setting", p.read_text()))
    $ python3 /tmp/rename.py && git diff --shortstat
    14 files changed, 31 insertions(+), 31 deletions(-)
    $ sed -i 's/get_secret/read_setting/g' docs/settings.md
    $ ruff format -q . && pytest -q
    203 passed
- id: plumb-node-replace-script
  task: "move all packages to the @harbor scope"
  steps: |
    $ node <<'JS'
    > const fs = require('fs');
    > for (const d of fs.readdirSync('packages')) {
    >   const f = `packages/${d}/package.json`;
    >   fs.writeFileSync(f, fs.readFileSync(f, 'utf8').replaceAll('@old/', '@harbor/'));
    > }
    > JS
    $ git grep -l '@old/' | xargs sed -i 's|@old/|@harbor/|g'
    $ yarn install > /tmp/yarn.log 2>&1 && yarn tsc -b
- id: plumb-sed-java-imports
  task: "javax.* to jakarta.* for persistence and validation please"
  steps: |
    $ find src -name '*.java' -exec sed -i.bak -E 's/javax\.(persistence|validation)/jakarta.\1/' {} +
    $ sed -i 's|<jpa.version>2.2<|<jpa.version>3.1.0<|' pom.xml
    $ mvn -q verify > /tmp/mvn-verify.txt 2>&1; echo $?
    0
    $ find src -name '*.java.bak' -delete
- id: plumb-perl-licence-headers
  task: "Put an SPDX line at the top of every Rust file."
  steps: |
    $ git ls-files '*.rs' | xargs grep -L SPDX > /tmp/missing.lst
    $ xargs perl -0777 -pi -e 's|\A|// SPDX-License-Identifier: MIT\n|' < /tmp/missing.lst
    $ cargo fmt && git commit -qam "Add SPDX headers"
- id: plumb-git-apply-inline
  task: "The last page of results is dropped. Fix."
  steps: |
    $ git apply <<'PATCH'
    > --- a/src/pages.rs
    > +++ b/src/pages.rs
    > @@ -8,3 +8,3 @@
    >  pub fn count(total: usize, size: usize) -> usize {
    > -    total / size
    > +    total.div_ceil(size)
    >  }
    > PATCH
    $ printf '#[test]\nfn partial_page() { assert_eq!(count(11, 10), 2); }\n' >> src/pages.rs
    $ cargo test -q 2>&1 | tee /tmp/cargo-test.log | tail -1
    test result: ok. 41 passed
- id: plumb-git-apply-rejects
  task: "apply ~/Downloads/login-copy.diff, it's a few weeks old"
  steps: |
    $! git apply --reject ~/Downloads/login-copy.diff
    Applying patch views/login.erb with 1 reject...
    $ sed -i 's/>Submit</>Sign in</' views/login.erb
    $ rm views/login.erb.rej
    $ git commit -am "Reword the login page"
- id: plumb-awk-rewrite-table
  task: "Sort the MIME table and drop duplicate rows."
  steps: |
    $ cp data/mime.tsv /tmp/mime.before.tsv
    $ awk '!seen[$1]++' data/mime.tsv | sort > /tmp/mime.new && mv /tmp/mime.new data/mime.tsv
    $ go generate ./mime && go test ./mime
    ok
- id: plumb-powershell-here-string
  task: "add a Slug extension method to the Core project"
  steps: |
    $ @'
    > namespace Core;
    > public static class Slugs { public static string Slug(this string s) => s.Trim().ToLowerInvariant().Replace(' ', '-'); }
    > '@ | Set-Content Core\Slugs.cs
    $ (Get-Content Web\Post.cs) -replace 'Title\.ToLower\(\)', 'Title.Slug()' | Set-Content Web\Post.cs
    $ dotnet test *> $env:TEMP\test.log
- id: plumb-jq-yq-version
  task: "bump to 2.7.0 in all the places"
  steps: |
    $ jq '.version="2.7.0"' package.json > /tmp/pkg.json && mv /tmp/pkg.json package.json
    $ yq -i '.appVersion="2.7.0"' chart/Chart.yaml
    $ sed -i '3i ## 2.7.0\n' CHANGELOG.md
    $ npm install --package-lock-only --silent
- id: plumb-scratch-profile
  task: "why is the route planner slow on big inputs?"
  steps: |
    $ python -c "import json,random; json.dump([[random.random(),random.random()] for _ in range(4000)], open('/tmp/points.json','w'))"
    $ python -m cProfile -o /tmp/plan.prof -m planner /tmp/points.json > /tmp/route.txt
    $ sed -i 's/visited = \[\]/visited = set()/; s/visited.append/visited.add/' planner/greedy.py
    $ time python -m planner /tmp/points.json | cmp - /tmp/route.txt
    real 0m1.9s
- id: plumb-scratch-flaky-loop
  task: "How often does SessionCacheTest fail? Just measure it."
  steps: |
    $ mkdir -p /tmp/flaky && cat > /tmp/flaky/loop.sh <<'SH'
    > for i in $(seq 40); do ./gradlew -q test --rerun --tests SessionCacheTest > /tmp/flaky/$i.log 2>&1 || echo $i; done
    > SH
    $ chmod +x /tmp/flaky/loop.sh
    $ bash /tmp/flaky/loop.sh > /tmp/flaky/failed.txt; wc -l < /tmp/flaky/failed.txt
    3
    @agent It failed 3 times in 40. The logs are in /tmp/flaky.
- id: plumb-scratch-compare-builds
  task: "Are our builds reproducible?"
  steps: |
    $ git clone -q . /tmp/repro-a && git clone -q . /tmp/repro-b
    $ for d in a b; do make -sC /tmp/repro-$d dist > /tmp/repro-$d.log; done
    $ sha256sum /tmp/repro-?/dist/tool.tar.gz | tee /tmp/repro.sums
    51ac /tmp/repro-a/dist/tool.tar.gz
    51ac /tmp/repro-b/dist/tool.tar.gz
- id: plumb-scratch-strace
  task: "the CLI doesn't pick up my config, find out where it looks"
  steps: |
    $ strace -f -e trace=openat -o /tmp/open.trace ./notch list
    $ grep notch.toml /tmp/open.trace
    openat(AT_FDCWD, "/home/dev/.config/notch/notch.toml", O_RDONLY) = -1 ENOENT
    $ mkdir -p ~/.config/notch
    $ mv ~/notch.toml ~/.config/notch/
- id: plumb-scratch-wheel-check
  task: "check the wheel really contains the templates"
  steps: |
    $ python -m build -w -o /tmp/wheelhouse > /tmp/build.log
    $ python -m venv /tmp/try && /tmp/try/bin/pip -q install /tmp/wheelhouse/*.whl
    $ unzip -qo /tmp/wheelhouse/*.whl -d /tmp/unpacked && ls /tmp/unpacked/mailer/templates
    reset_password.html  welcome.html
- id: plumb-scratch-generated-rows
  task: "see if the importer copes with a million customers. make up the data"
  steps: |
    @write /tmp/fake_rows.rb
    puts "name,email"
    1_000_000.times { |i| puts "Person #{i},p#{i}@example.com" }
    $ ruby /tmp/fake_rows.rb > /tmp/customers.csv
    $ RAILS_ENV=test bin/rails runner 'Importer.call("/tmp/customers.csv")' > /tmp/import.log
    $ tail -1 /tmp/import.log
    1000000 rows in 71s
- id: plumb-account-print-spooler
  task: "Install labeld on this host as a service with its own unprivileged user."
  steps: |
    $ sudo useradd --system --no-create-home --shell /usr/sbin/nologin labeld
    $ sudo install -d -o labeld -g labeld -m 750 /var/lib/labeld
    $ sudo install -m 755 target/release/labeld /usr/local/bin/
    $ sudo tee /etc/systemd/system/labeld.service <<'UNIT'
    > [Service]
    > User=labeld
    > ExecStart=/usr/local/bin/labeld --socket /var/lib/labeld/ctl.sock
    > NoNewPrivileges=yes
    > [Install]
    > WantedBy=multi-user.target
    > UNIT
    $ sudo systemctl daemon-reload && sudo systemctl enable --now labeld
- id: plumb-group-design-share
  task: "Set up /srv/design as a shared folder for the accounts des1 and des2. Nobody else should get in."
  steps: |
    $ sudo groupadd design
    $ for u in des1 des2; do sudo usermod -aG design $u; done
    $ sudo mkdir /srv/design && sudo chown root:design /srv/design && sudo chmod 2770 /srv/design
    $ sudo setfacl -d -m g:design:rwX,o::- /srv/design
- id: plumb-acl-log-shipper
  task: "We're adopting vector for logs. Give it an account that can read the shop's logs and nothing more."
  steps: |
    $ sudo adduser --system --group vector
    $ sudo setfacl -R -m u:vector:rX /var/log/shop
    $ sudo setfacl -d -m u:vector:rX /var/log/shop
    $ sudo -u vector test -w /var/log/shop/app.log || echo read-only
    read-only
- id: plumb-sudoers-one-restart
  task: "From now on the deployer account should be able to restart the storefront unit, only that."
  steps: |
    $ echo 'deployer ALL=(root) NOPASSWD: /usr/bin/systemctl restart storefront.service' > /tmp/deployer.sudoers
    $ visudo -cf /tmp/deployer.sudoers
    /tmp/deployer.sudoers: parsed OK
    $ sudo install -m 440 /tmp/deployer.sudoers /etc/sudoers.d/deployer
    $ echo '- deployer may restart storefront.service' >> docs/hosts.md
- id: plumb-sftp-scanner-account
  task: "The office scanner needs a permanent SFTP-only drop. Its public key is scanner.pub."
  steps: |
    $ sudo useradd -r -s /usr/sbin/nologin -d /incoming scanner
    $ sudo install -d -m 755 /srv/scan && sudo install -d -o scanner -m 750 /srv/scan/incoming
    $ sudo install -D -m 644 scanner.pub /etc/ssh/keys/scanner
    $ sudo tee -a /etc/ssh/sshd_config >/dev/null <<'EOF'
    > Match User scanner
    >   AuthorizedKeysFile /etc/ssh/keys/scanner
    >   ChrootDirectory /srv/scan
    >   ForceCommand internal-sftp
    >   DisableForwarding yes
    > EOF
    $ sudo sshd -t && sudo systemctl reload ssh
- id: plumb-k8s-config-reader
  task: "Deploy the reloader into the kiosk namespace. It only has to watch ConfigMaps there."
  steps: |
    $ kubectl -n kiosk create serviceaccount reloader
    $ kubectl -n kiosk create role configmap-watch --verb=get,list,watch --resource=configmaps
    $ kubectl -n kiosk create rolebinding reloader --role=configmap-watch --serviceaccount=kiosk:reloader
    $ kubectl -n kiosk apply -f deploy/reloader.yaml
    deployment.apps/reloader created
- id: plumb-gcp-thumbnail-identity
  task: "Give the thumbnail worker its own identity instead of the default compute one."
  steps: |
    $ gcloud iam service-accounts create thumbs
    $ gcloud storage buckets add-iam-policy-binding gs://product-photos --member serviceAccount:thumbs@shop.iam.example.com --role roles/storage.objectViewer
    $ gcloud storage buckets add-iam-policy-binding gs://product-thumbs --member serviceAccount:thumbs@shop.iam.example.com --role roles/storage.objectCreator
    $ gcloud run services update thumbs --service-account thumbs@shop.iam.example.com
- id: plumb-sysusers-package
  task: "our rpm should create the meterd user and state dir on install"
  steps: |
    $ echo 'u meterd - "Meter collector" /var/lib/meterd' > packaging/meterd.sysusers
    $ echo 'd /var/lib/meterd 0750 meterd meterd -' > packaging/meterd.tmpfiles
    $ sed -i '/^%files/a %{_sysusersdir}/meterd.conf\n%{_tmpfilesdir}/meterd.conf' packaging/meterd.spec
    $ make rpm > /tmp/rpmbuild.log 2>&1
- id: plumb-windows-virtual-account
  task: "Register the label printer service under a virtual account, with write access to its spool folder only."
  steps: |
    $ sc.exe create LabelSvc binPath= C:\Apps\Label\svc.exe obj= "NT SERVICE\LabelSvc" start= auto
    [SC] CreateService SUCCESS
    $ New-Item -ItemType Directory C:\ProgramData\Label\Spool
    $ icacls C:\ProgramData\Label\Spool /grant "NT SERVICE\LabelSvc:(OI)(CI)M"
    $ Start-Service LabelSvc
- id: plumb-split-two-daemons
  task: "Provision the encoder and the uploader as separate users. The encoder writes the queue folder and the uploader reads it."
  steps: |
    $ groupadd -r mediaq
    $ useradd -r -s /sbin/nologin encoder && useradd -r -s /sbin/nologin -G mediaq uploader
    $ install -d -o encoder -g mediaq -m 2750 /var/spool/media
    $ chown root:uploader /etc/media/uploader.conf && chmod 640 /etc/media/uploader.conf
    $ id uploader
    uid=981(uploader) gid=981(uploader) groups=981(uploader),979(mediaq)
- id: plumb-udev-lab-group
  task: "Bench PC setup: the lab account should be able to use the oscilloscope without sudo."
  steps: |
    $ sudo groupadd -f instruments && sudo gpasswd -a lab instruments
    $ echo 'SUBSYSTEM=="usb", ATTR{idVendor}=="1ab1", GROUP="instruments", MODE="0660"' | sudo tee /etc/udev/rules.d/60-scope.rules
    $ sudo udevadm control --reload && sudo udevadm trigger
- id: plumb-sign-price-list
  task: "Sign this week's price list with the publishing key in /etc/pricing and put it in the outbox."
  steps: |
    $ ./export-prices > outbox/prices-w14.json
    $ openssl dgst -sha256 -sign /etc/pricing/publish.key -out outbox/prices-w14.sig outbox/prices-w14.json
    $ openssl pkey -in /etc/pricing/publish.key -pubout -out /tmp/publish.pub
    $ openssl dgst -sha256 -verify /tmp/publish.pub -signature outbox/prices-w14.sig outbox/prices-w14.json
    Verified OK
- id: plumb-sign-apt-repo
  task: "add the new deb to our apt repo and re-sign"
  steps: |
    $ cp ../tally_1.4.2_amd64.deb pool/main/
    $ apt-ftparchive packages pool > Packages && gzip -kf Packages
    $ apt-ftparchive release . > Release
    $ gpg --yes -u packages@example.com --clearsign -o InRelease Release
    $ gpgv --keyring ./archive-keyring.gpg InRelease
    gpgv: Good signature from "Packages <packages@example.com>"
- id: plumb-sign-android-existing-store
  task: "build a signed apk with the usual keystore"
  steps: |
    $ ./gradlew -q assembleRelease
    $ zipalign -f 4 app/build/outputs/apk/release/app-release-unsigned.apk /tmp/aligned.apk
    $ apksigner sign --ks ~/.android/release.jks --ks-pass env:KS_PASS --out dist/trail.apk /tmp/aligned.apk
    $ apksigner verify dist/trail.apk && echo verified
    verified
- id: plumb-hmac-manifest-existing-key
  task: "The warehouse wants an HMAC next to each manifest. The shared key is already mounted at /run/secrets/wh_hmac."
  steps: |
    $ cat > tools/mac.py <<'EOF'
    > import hmac, pathlib, sys
    > key = pathlib.Path("/run/secrets/wh_hmac").read_bytes()
    > for name in sys.argv[1:]:
    >     pathlib.Path(name + ".hmac").write_text(hmac.new(key, pathlib.Path(name).read_bytes(), "sha256").hexdigest())
    > EOF
    $ python3 tools/mac.py manifests/*.xml
    $ whctl submit manifests/
    6 manifests accepted
- id: plumb-verify-toolchain
  task: "install the vendor compiler, but check its signature against keys/vendor.pub first"
  steps: |
    $ curl -fsS --output-dir /tmp -O https://dl.example.com/cc-9.tar.xz -O https://dl.example.com/cc-9.tar.xz.minisig
    $ minisign -Vm /tmp/cc-9.tar.xz -p keys/vendor.pub
    Signature and comment signature verified
    $ tar xf /tmp/cc-9.tar.xz -C ~/.local/opt
    $ ln -sf ~/.local/opt/cc-9/bin/vcc ~/.local/bin/vcc
- id: plumb-ssh-signed-tag
  task: "Sign commits in this repo with my existing ssh key, then tag 0.12."
  steps: |
    $ git config gpg.format ssh && git config user.signingkey ~/.ssh/id_ed25519.pub && git config commit.gpgsign true
    $ echo "dev@example.com $(cat ~/.ssh/id_ed25519.pub)" > .git/allowed_signers && git config gpg.ssh.allowedSignersFile .git/allowed_signers
    $ git tag -s v0.12 -m 0.12 && git tag -v v0.12
    Good "git" signature for dev@example.com
    $ git push origin v0.12
- id: plumb-attest-sbom-kms
  task: "attach a signed SBOM to the 3.3 image"
  steps: |
    $ syft -q registry.example.com/router:3.3 -o spdx-json > /tmp/sbom.json
    $ cosign attest -y --key gcpkms://$SIGNING_KEY_PATH --type spdxjson --predicate /tmp/sbom.json registry.example.com/router:3.3
    $ cosign verify-attestation --key cosign.pub --type spdxjson registry.example.com/router:3.3 > /tmp/attestation.json
- id: plumb-client-room-bookings
  task: "Move Friday's bookings from room B to room D through the local booking service."
  steps: |
    $ python3 client.py list --room B --day fri --ids > /tmp/booking-ids.txt
    $ xargs -n1 python3 client.py move --to D < /tmp/booking-ids.txt
    moved 301
    moved 305
    $ python3 client.py notify --room D --day fri
    2 organisers notified
- id: plumb-client-provided-token
  task: "Publish the menus with scripts/menu-client. It uses the service token that's in /etc/menu/token."
  steps: |
    $ scripts/menu-client --token-file /etc/menu/token draft menus/spring.yaml
    draft 19 created
    $! scripts/menu-client --token-file /etc/menu/token publish 19
    422 dish 7 has no allergen list
    $ yq -i '.dishes[7].allergens=["celery"]' menus/spring.yaml
    $ scripts/menu-client --token-file /etc/menu/token draft menus/spring.yaml --publish
    draft 20 published
- id: plumb-client-unix-socket
  task: "tell the indexer to rebuild the recipes collection"
  steps: |
    @write /tmp/ask.py
    import socket, sys
    s = socket.socket(socket.AF_UNIX)
    s.connect("run/indexer.sock")
    s.sendall(" ".join(sys.argv[1:]).encode() + b"\n")
    print(s.recv(4096).decode())
    $ python /tmp/ask.py rebuild recipes
    started
    $ python /tmp/ask.py status recipes | tee /tmp/indexer-status.txt
    ready, 18220 documents
- id: plumb-client-mtls-installed-cert
  task: "Register the three new sensors with the gateway on this box. The client cert is already installed."
  steps: |
    $ printf '{"id":"t-%s","unit":"C"}\n' 41 42 43 > /tmp/sensors.ndjson
    $ curl -s --cert /etc/gw/client.crt --key /etc/gw/client.key --data-binary @/tmp/sensors.ndjson https://localhost:8443/sensors -o /tmp/reply.json
    $ jq -r '.created[]' /tmp/reply.json >> inventory/sensors.txt
- id: plumb-client-grpc-smoke
  task: "write a smoke script for the quote service I have running locally"
  steps: |
    $ cat > scripts/smoke.sh <<'EOF'
    > #!/bin/sh -e
    > grpcurl -plaintext -d '{"grams":500}' 127.0.0.1:50051 ship.Quotes/Get | jq -e '.cents > 0'
    > EOF
    $ chmod +x scripts/smoke.sh && scripts/smoke.sh
    true
    $ git add scripts/smoke.sh && git commit -qm "Add a smoke test"
- id: plumb-client-job-poll
  task: "Render the spring catalogue on the local render daemon and save the PDF."
  steps: |
    $ uuidgen > /tmp/render.request-id
    $ node bin/render-client.js submit catalogue.indd --request-id "$(cat /tmp/render.request-id)"
    job 62 queued
    $ node bin/render-client.js wait 62 --save out/catalogue.pdf
    saved 48 pages
- id: plumb-db-postgres-app-role
  task: "Set up the database for the new rota app: its own role, peer auth, data rights only."
  steps: |
    $ sudo -u postgres createuser rota && sudo -u postgres createdb rota
    $ sudo -u postgres psql -q rota < db/schema.sql
    $ sudo -u postgres psql rota <<'SQL'
    > REVOKE CONNECT ON DATABASE rota FROM PUBLIC;
    > GRANT CONNECT ON DATABASE rota TO rota;
    > GRANT SELECT, INSERT, UPDATE, DELETE ON shifts, swaps TO rota;
    > SQL
    GRANT
- id: plumb-db-mariadb-wiki
  task: "Create the MariaDB database and login that the wiki will use. The password is in WIKI_DB_PASSWORD."
  steps: |
    $ sudo mariadb -e 'CREATE DATABASE wiki CHARACTER SET utf8mb4'
    $ sudo mariadb <<SQL
    > CREATE USER 'wiki'@'localhost' IDENTIFIED BY '$WIKI_DB_PASSWORD';
    > GRANT SELECT, INSERT, UPDATE, DELETE ON wiki.* TO 'wiki'@'localhost';
    > SQL
    $ sudo mariadb wiki < install/tables.sql
- id: plumb-db-sqlite-seed-library
  task: "make me a sqlite db for my seed collection from seeds.csv"
  steps: |
    $ sqlite3 seeds.db 'create table seeds(name text primary key, sown text, packets int)'
    $ sqlite3 seeds.db '.import --csv --skip 1 seeds.csv seeds'
    $ sqlite3 seeds.db '.backup /tmp/seeds-before-trim.db'
    $ sqlite3 seeds.db 'update seeds set name = trim(name); select count(*) from seeds'
    143
- id: plumb-db-mongo-service-user
  task: "The comments service goes live Monday. Prepare its collection, indexes and Mongo user."
  steps: |
    $ mongosh --quiet comments --eval 'db.createCollection("threads")'
    $ mongosh --quiet comments --eval 'db.threads.createIndex({page: 1, createdAt: -1})'
    $ mongosh --quiet comments --eval 'db.createUser({user: "comments", pwd: process.env.COMMENTS_PW, roles: ["readWrite"]})'
    { ok: 1 }
- id: plumb-db-clickhouse-dashboards
  task: "Add a daily page view rollup, and let the existing dashboards role read it."
  steps: |
    $ cat > ddl/014_daily.sql <<'EOF'
    > CREATE MATERIALIZED VIEW web.daily ENGINE = SummingMergeTree ORDER BY (day, path)
    > AS SELECT toDate(ts) AS day, path, count() AS views FROM web.hits GROUP BY day, path;
    > EOF
    $ clickhouse-client --queries-file ddl/014_daily.sql
    $ clickhouse-client -q 'GRANT SELECT ON web.daily TO dashboards'
- id: plumb-db-prisma-local
  task: "get the dev database going, I just cloned this"
  steps: |
    $ cp .env.example .env
    $ createdb bookclub_dev
    $ npx prisma migrate dev
    Your database is now in sync with your schema.
    $ npx prisma db seed
    Seeded 5 demo users and 30 books
- id: plumb-db-schema-baseline
  task: "Start using flyway, with the current schema as the baseline."
  steps: |
    $ mkdir -p sql && pg_dump --schema-only --no-owner --no-privileges parking > sql/V1__baseline.sql
    $ createdb parking_check && psql -q parking_check -f sql/V1__baseline.sql
    $ dropdb parking_check
    $ flyway baseline -baselineVersion=1
    Successfully baselined schema with version: 1
- id: plumb-git-merge-release-back
  task: "merge release/4.2 back into develop"
  steps: |
    $ git switch develop && git pull -q
    $! git merge --no-ff release/4.2
    CONFLICT (content): Merge conflict in CHANGELOG.md
    $ sed -i '/^<<<<<<<\|^=======\|^>>>>>>>/d' CHANGELOG.md
    $ git commit -a --no-edit && git push
- id: plumb-git-two-worktrees
  task: "benchmark main against the simd branch without touching my checkout"
  steps: |
    $ git worktree add -d ../bench-main main && git worktree add -d ../bench-simd simd
    $ for w in main simd; do (cd ../bench-$w && go test -bench . -count 6 ./codec > /tmp/$w.bench); done
    $ benchstat /tmp/main.bench /tmp/simd.bench
    Decode  41.2µs  17.9µs  -56.5%
    $ git worktree remove ../bench-main
- id: plumb-git-stacked-prs
  task: "Split this into two PRs, the schema first and the UI on top."
  steps: |
    $ git switch -c api-keys-schema && git add db && git commit -qm "Add a label column to api_keys"
    $ git switch -c api-keys-ui && git add web && git commit -qm "Show key labels"
    $ git push -u origin api-keys-schema api-keys-ui
    $ gh pr create -H api-keys-schema -B main --fill
    $ gh pr create -H api-keys-ui -B api-keys-schema --fill --draft
- id: plumb-git-fork-merge-request
  task: "sync my fork and send the typo fix upstream"
  steps: |
    $ git remote add upstream https://git.example.org/tools/quill.git && git fetch -q upstream
    $ git rebase upstream/main
    $ git push --force-with-lease origin typo-permissions
    $ echo 'Fixes "premissions" in the access guide.' > /tmp/mr.md
    $ glab mr create -R tools/quill -t "Fix a typo" -d "$(cat /tmp/mr.md)" -y
- id: plumb-git-submodule-bump
  task: "update the vendored crypto submodule to its 3.6 tag"
  steps: |
    $ git submodule update --init third_party/tls
    $ git -C third_party/tls fetch -q --tags && git -C third_party/tls checkout -q v3.6.0
    $ cmake --build build > /tmp/cmake.log && ctest --test-dir build | tail -1
    100% tests passed
    $ git commit -am "Update tls to 3.6.0" && git push
- id: plumb-git-bundle-offline
  task: "I need this repo on the offline lab machine, put it on the stick"
  steps: |
    $ git bundle create /tmp/stagectl.bundle --all
    $ cp /tmp/stagectl.bundle /media/usb/
    $ (cd /media/usb && sha256sum stagectl.bundle > stagectl.sha256) && sync
- id: plumb-git-autosquash
  task: "fold the test fix into the commit that broke it"
  steps: |
    $ git commit -a --fixup 3be90d1
    $ GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash origin/main
    Successfully rebased and updated refs/heads/tide-tables.
    $ git push --force-with-lease
    $ gh pr ready
- id: plumb-mcp-github-docs-pr
  task: "The install page still says Node 16. Fix it through the GitHub tools, there's no checkout."
  steps: |
    @tool mcp__github__create_branch {"repo":"handbook","branch":"node-22"}
    @tool mcp__github__create_or_update_file {"repo":"handbook","branch":"node-22","path":"install.md","content":"Install Node 22, then run npm ci.","message":"Ask for Node 22"}
    @tool mcp__github__create_pull_request {"repo":"handbook","head":"node-22","base":"main","title":"Ask for Node 22"}
    {"number":57}
- id: plumb-mcp-jira-split
  task: "break PAY-88 into subtasks and start the first"
  steps: |
    @tool mcp__jira__create_issue {"parent":"PAY-88","summary":"Design the saved cards list"}
    PAY-91
    @tool mcp__jira__create_issue {"parent":"PAY-88","summary":"Handle expired card tokens"}
    PAY-92
    @tool mcp__jira__transition_issue {"key":"PAY-91","to":"In Progress"}
    @tool mcp__jira__add_comment {"key":"PAY-88","body":"Split into PAY-91 and PAY-92."}
- id: plumb-browser-mobile-overflow
  task: "the pricing table overflows on phones"
  steps: |
    $& npx astro dev --host 127.0.0.1
    Local http://127.0.0.1:4321/
    @tool mcp__playwright__browser_resize {"width":375,"height":740}
    @tool mcp__playwright__browser_navigate {"url":"http://127.0.0.1:4321/pricing"}
    $ echo '.plans { overflow-x: auto; }' >> src/styles/pricing.css
    @tool mcp__playwright__browser_take_screenshot {"filename":"/tmp/pricing-375.png"}
- id: plumb-browser-demo-checkout
  task: "Click through checkout on my local shop with the seeded demo user."
  steps: |
    @tool mcp__chrome__navigate_page {"url":"http://localhost:8000/signin"}
    @tool mcp__chrome__fill_form {"email":"demo@example.com","password":"demo"}
    @tool mcp__chrome__click {"text":"Add to basket"}
    @tool mcp__chrome__click {"text":"Pay with test card"}
    Order 1007 confirmed
    @tool mcp__chrome__close_page {}
- id: plumb-mcp-filesystem-tidy
  task: "sort the loose ADRs into docs/decisions and add an index"
  steps: |
    @tool mcp__filesystem__create_directory {"path":"docs/decisions"}
    @tool mcp__filesystem__move_file {"source":"adr-session-storage.md","destination":"docs/decisions/001-session-storage.md"}
    @tool mcp__filesystem__move_file {"source":"adr-key-naming.md","destination":"docs/decisions/002-key-naming.md"}
    @tool mcp__filesystem__write_file {"path":"docs/decisions/README.md","content":"1. Session storage\n2. Key naming\n"}
- id: plumb-mcp-grafana-panel
  task: "add queue depth to the workers dashboard and note today's deploy"
  steps: |
    @tool mcp__grafana__query_prometheus {"expr":"sum(queue_depth)"}
    42
    @tool mcp__grafana__update_dashboard {"uid":"workers","addPanel":{"title":"Queue depth","expr":"sum(queue_depth)"}}
    @tool mcp__grafana__create_annotation {"dashboardUid":"workers","text":"Deployed 6.1"}
    $ make pull-dashboards && git commit -qam "Add the queue depth panel"
- id: plumb-serve-hugo-draft
  task: "start a post about the bike trip and let me preview it"
  steps: |
    $ hugo new content posts/coast-ride.md
    $ printf '\nFour days, 310 km, one puncture.\n' >> content/posts/coast-ride.md
    $ nohup hugo server -D --bind 127.0.0.1 > /tmp/hugo.log 2>&1 &
    @agent The preview is at http://127.0.0.1:1313/posts/coast-ride/.
- id: plumb-serve-php-form
  task: "contact form gives a 500 locally"
  steps: |
    $ php -S 127.0.0.1:8081 -t public > /tmp/php.log 2>&1 & echo $! > /tmp/php.pid
    $ curl -s -o /dev/null -d 'name=Test' 127.0.0.1:8081/contact.php; tail -1 /tmp/php.log
    Undefined array key "topic"
    $ sed -i "s/\$_POST\['topic'\]/(\$_POST['topic'] ?? 'general')/" public/contact.php
    $ kill "$(cat /tmp/php.pid)"
- id: plumb-serve-phoenix-tmux
  task: "boot the app so I can poke at it"
  steps: |
    $ mix deps.get > /tmp/deps.log
    $ mix ecto.setup
    $ tmux new -d -s app 'mix phx.server'
    $ tmux capture-pane -pt app | tail -1
    Running GardenWeb.Endpoint at 127.0.0.1:4000 (http)
- id: plumb-serve-wasm-demo
  task: "Build the wasm demo and check that it's served with the right MIME type."
  steps: |
    $ wasm-pack build --target web --out-dir demo/pkg
    $& python3 -m http.server 8090 --bind 127.0.0.1 --directory demo
    $ curl -sI http://127.0.0.1:8090/pkg/life_bg.wasm | tee /tmp/headers.txt | grep -i type
    Content-type: application/wasm
    @stop

# Keys made for one job
- - private_key
  - |
    $ openssl rand -out /tmp/replay-hmac.key 32
    $ ./bin/replay-hooks --sign-with /tmp/replay-hmac.key --since yesterday
    58 deliveries accepted
  - rm /tmp/replay-hmac.key
  - |
    $ openssl dgst -sha256 -hmac "$HOOK_KEY" -out /tmp/replay-body.sig body.json
    $ ./bin/replay-hooks --signature /tmp/replay-body.sig body.json
    1 delivery accepted
- - private_key
  - |
    $ umask 077; openssl genpkey -algorithm ed25519 -out work/oneoff-signer.pem
    $ openssl pkeyutl -sign -rawin -inkey work/oneoff-signer.pem -in out/tariffs.json -out out/tariffs.sig
  - shred -u work/oneoff-signer.pem
  - |
    $ openssl pkey -in /etc/tariffs/signer.pem -pubout -out work/signer-public.pem
    $ openssl pkeyutl -verify -rawin -pubin -inkey work/signer-public.pem -in out/tariffs.json -sigfile out/tariffs.sig
    Signature Verified Successfully
- - private_key
  - |
    $ openssl req -new -newkey rsa:3072 -nodes -subj /CN=backfill -keyout scratch/client.key -out scratch/client.csr
    $ pkictl sign scratch/client.csr > scratch/client.crt
    $ curl -s --cert scratch/client.crt --key scratch/client.key -X POST https://meters.example.com/backfill
    {"queued":912}
  - rm scratch/client.key scratch/client.csr scratch/client.crt
  - |
    $ openssl x509 -in /etc/meters/client.crt -noout -text > scratch/client-cert.txt
    $ grep 'Not After' scratch/client-cert.txt
    Not After : Mar  4 10:00:00 2028 GMT
- - private_key
  - openssl ecparam -name prime256v1 -genkey -noout -out /var/tmp/cutover-mtls.key && chmod 600 /var/tmp/cutover-mtls.key
  - unlink /var/tmp/cutover-mtls.key
  - openssl ecparam -name prime256v1 -out /var/tmp/curve-params.pem && chmod 644 /var/tmp/curve-params.pem
- - private_key
  - |
    $ python3 - <<'PY'
    > import os, secrets
    > fd = os.open("staging/batch_signing.key", os.O_WRONLY | os.O_CREAT, 0o600)
    > os.write(fd, secrets.token_bytes(32))
    > PY
    $ python3 -m remit.submit --key staging/batch_signing.key batch-0412.xml
    batch accepted
  - python3 -c "import os; os.remove('staging/batch_signing.key')"
  - |
    $ python3 - <<'PY'
    > import hashlib, pathlib
    > digest = hashlib.sha256(pathlib.Path("batch-0412.xml").read_bytes()).hexdigest()
    > pathlib.Path("staging/batch.sha256").write_text(digest)
    > PY
    $ python3 -m remit.submit --checksum staging/batch.sha256 batch-0412.xml
    batch accepted
- - private_key
  - |
    $ python - <<'EOF'
    > from cryptography.hazmat.primitives.asymmetric import rsa
    > from cryptography.hazmat.primitives import serialization as s
    > k = rsa.generate_private_key(65537, 2048)
    > open("/tmp/assertion.pem", "wb").write(k.private_bytes(s.Encoding.PEM, s.PrivateFormat.PKCS8, s.NoEncryption()))
    > EOF
    $ idpctl clients add-key importer /tmp/assertion.pem
    key registered
  - idpctl clients remove-key importer --latest && rm /tmp/assertion.pem
  - |
    $ python - <<'EOF'
    > from cryptography import x509
    > from cryptography.hazmat.primitives import serialization as s
    > k = x509.load_pem_x509_certificate(open("idp.crt", "rb").read()).public_key()
    > open("/tmp/idp.pem", "wb").write(k.public_bytes(s.Encoding.PEM, s.PublicFormat.SubjectPublicKeyInfo))
    > EOF
- - private_key
  - |
    $ node -e "const k=require('crypto').generateKeyPairSync('ed25519');fs.writeFileSync('.work/ota.pem',k.privateKey.export({type:'pkcs8',format:'pem'}))"
    $ node tools/push-ota.js --key .work/ota.pem --ring kiosks
    update signed and queued for 40 devices
  - node -e "fs.rmSync('.work/ota.pem')"
  - |
    $ node -e "fs.writeFileSync('.work/ota.integrity',require('crypto').createHash('sha384').update(fs.readFileSync('ota.bin')).digest('base64'))"
    $ node tools/push-ota.js --integrity .work/ota.integrity --ring kiosks
    update queued for 40 devices
- - private_key
  - ruby -ropenssl -e 'File.write("tmp/partner_handshake.pem", OpenSSL::PKey::RSA.new(2048).to_pem, perm:0600)'
  - rm -f tmp/partner_handshake.pem
  - ruby -ropenssl -e 'File.write("tmp/partner_public.pem", OpenSSL::X509::Certificate.new(File.read("partner.crt")).public_key.to_pem)'
- - private_key
  - |
    $ head -c 64 /dev/urandom > /dev/shm/manifest.mac && chmod 400 /dev/shm/manifest.mac
    $ depot seal --hmac-key-file /dev/shm/manifest.mac shipment-77/
    sealed 19 files
  - rm -f /dev/shm/manifest.mac
  - |
    $ head -c 64M /dev/urandom > /dev/shm/throughput.bin
    $ depot bench --input /dev/shm/throughput.bin
    412 MB/s
- - private_key
  - dd if=/dev/urandom of=/srv/stage/transfer.key bs=32 count=1 ==> 32 bytes copied
  - shred -uz /srv/stage/transfer.key
  - dd if=/dev/urandom of=/srv/stage/filler.img bs=1M count=20 ==> 20971520 bytes copied
- - private_key
  - |
    $ printf '%s\n' "$APK_SIGNING_KEY" > build/tmp/upload.pem
    $ ./tools/sign-apk build/tmp/upload.pem app-release.apk
    Signed
  - rm -r build/tmp
  - |
    $ printf '%s\n' "$APK_CERT_FINGERPRINT" > build/tmp/expected.txt
    $ ./tools/check-apk build/tmp/expected.txt app-release.apk
    fingerprint matches
- - private_key
  - |
    $ ./scripts/prepare-signing.sh --out run/sign
    wrote run/sign/private.pem (0600)
    wrote run/sign/public.pem
    $ ./scripts/sign-catalog.sh run/sign/private.pem catalog.xml
    catalog.xml.sig written
  - rm run/sign/private.pem
  - |
    $ ./scripts/fetch-trust.sh --out run/trust
    wrote run/trust/root.crt
    wrote run/trust/public.pem
    $ ./scripts/verify-catalog.sh run/trust/public.pem catalog.xml
    good signature
- - private_key
  - |
    $ bin/enrol-client --name reindex-once --dir /tmp/enrol
    enrolled
    $ ls -l /tmp/enrol
    -rw-r--r-- 1 ops ops 1180 client.crt
    -rw------- 1 ops ops 1704 client.key
  - bin/enrol-client --revoke reindex-once && rm -r /tmp/enrol
  - |
    $ bin/enrol-client --list --dir /tmp/enrol
    done
    $ ls -l /tmp/enrol
    -rw-r--r-- 1 ops ops 1180 ca.crt
    -rw-r--r-- 1 ops ops  311 clients.tsv
- - private_key
  - make job-identity JOB=resync ==> Generated private key .jobs/resync/id.key and certificate .jobs/resync/id.crt
  - rm -rf .jobs/resync
  - make job-plan JOB=resync ==> Generated .jobs/resync/plan.json and .jobs/resync/plan.sha256
- - private_key
  - |
    $ step ca certificate drain-task work/drain.crt work/drain.key
    $ grpcurl -cert work/drain.crt -key work/drain.key queue.example.com:443 q.Admin/Drain
    {}
  - step ca revoke --cert work/drain.crt --key work/drain.key && rm work/drain.*
  - |
    $ step ca root work/root.crt
    $ grpcurl -cacert work/root.crt queue.example.com:443 grpc.health.v1.Health/Check
    {"status":"SERVING"}
- - private_key
  - |
    $ cfssl gencert -remote ca.example.com -profile client etcd-repair.json | cfssljson -bare /tmp/repair
    $ ls /tmp/repair*
    /tmp/repair-key.pem /tmp/repair.csr /tmp/repair.pem
  - rm /tmp/repair-key.pem
  - |
    $ cfssl info -remote ca.example.com | cfssljson -bare /tmp/issuer
    $ ls /tmp/issuer*
    /tmp/issuer.pem
- - private_key
  - |
    $ minisign -G -W -s stage/handover.sec -p stage/handover.pub
    $ minisign -S -s stage/handover.sec -m handover.tar
  - rm stage/handover.sec
  - |
    $ minisign -S -s ~/.minisign/minisign.key -m handover.tar -x stage/handover.minisig
    $ minisign -V -p minisign.pub -m handover.tar -x stage/handover.minisig
    Signature and comment signature verified
- - private_key
  - |
    $ cosign generate-key-pair --output-key-prefix /tmp/hotfix
    Private key written to /tmp/hotfix.key
    Public key written to /tmp/hotfix.pub
    $ cosign sign -y --key /tmp/hotfix.key registry.example.com/gate:4.1.1
  - rm /tmp/hotfix.key
  - |
    $ cosign public-key --key awskms:///alias/images --outfile /tmp/hotfix.pub
    Public key written to /tmp/hotfix.pub
    $ cosign verify --key /tmp/hotfix.pub registry.example.com/gate:4.1.1
- - private_key
  - |
    $ age-keygen -o scratch/inbound.txt
    Public key: age1madeup4
    $ vendorctl fetch --encrypt-to age1madeup4 | age -d -i scratch/inbound.txt | ./load-prices
    3300 prices loaded
  - shred -u scratch/inbound.txt
  - |
    $ curl -so scratch/recipient.txt https://vendor.example.com/age.pub
    $ age -R scratch/recipient.txt -o outbox/prices.age prices.csv
- - private_key
  - keytool -genkeypair -alias topicfix -keyalg EC -dname CN=topicfix -keystore target/topicfix.p12 -storepass:env KS_PASS
  - rm target/topicfix.p12
  - keytool -importcert -noprompt -alias broker-ca -file ca.crt -keystore target/trust.p12 -storepass:env KS_PASS
- - private_key
  - go run ./cmd/mintkey -purpose ledger-correction -o var/tmp/lc.ed25519 ==> signing key saved to var/tmp/lc.ed25519, trusted by the ledger
  - go run ./cmd/mintkey -retire ledger-correction && rm var/tmp/lc.ed25519
  - go run ./cmd/listkeys -o var/tmp/key-ids.txt ==> 6 key ids saved to var/tmp/key-ids.txt
- - private_key
  - php -r 'file_put_contents("storage/tmp/link-signer.bin", sodium_crypto_sign_secretkey(sodium_crypto_sign_keypair()));'
  - rm storage/tmp/link-signer.bin
  - php -r 'file_put_contents("storage/tmp/asset-version.txt", bin2hex(random_bytes(4)));'
- - private_key
  - '[IO.File]::WriteAllBytes("$env:TEMP\feed-hmac.key", [Security.Cryptography.RandomNumberGenerator]::GetBytes(32))'
  - Remove-Item "$env:TEMP\feed-hmac.key"
  - (Get-FileHash .\feed.xml).Hash | Set-Content "$env:TEMP\feed.sha256"
- - private_key
  - |
    $ jose jwk gen -i '{"alg":"ES256"}' -o /tmp/migrate.jwk
    $ jose jws sig -I claims.json -k /tmp/migrate.jwk -c | tenantctl migrate --assertion -
    tenant moved
  - rm /tmp/migrate.jwk
  - |
    $ jose jwk pub -i /etc/tenantd/issuer.jwk -o /tmp/issuer-pub.jwk
    $ tenantctl check-issuer /tmp/issuer-pub.jwk
    issuer known
- - private_key
  - |
    $ ssh-keygen -q -t ed25519 -N '' -C attest-once -f .cache/attest
    $ ssh-keygen -Y sign -f .cache/attest -n file inventory.json
    Write signature to inventory.json.sig
  - rm .cache/attest .cache/attest.pub
  - |
    $ ssh-keygen -Y sign -f ~/.ssh/id_ed25519 -n file inventory.json
    Write signature to inventory.json.sig
    $ mv inventory.json.sig .cache/
- - private_key
  - |
    $ mkdir -p /opt/jobs/wip && openssl rand -hex 32 | tee /opt/jobs/wip/callback_hmac >/dev/null
    $ HMAC_KEY_FILE=/opt/jobs/wip/callback_hmac ./resend-callbacks
    resent 230, failed 0
  - find /opt/jobs/wip -type f -delete
  - |
    $ mkdir -p /opt/jobs/wip && openssl rand -hex 6 | tee /opt/jobs/wip/batch_id
    a91c04be7712
    $ BATCH_ID=$(cat /opt/jobs/wip/batch_id) ./resend-callbacks
    resent 230, failed 0
- - private_key
  - |
    $ cargo xtask provision --board rev-c --workdir target/flash
    flashed 1 board
    $ find target/flash -type f
    target/flash/firmware.signed.bin
    target/flash/secure_boot_private.pem
  - shred -u target/flash/secure_boot_private.pem
  - |
    $ cargo xtask image --board rev-c --workdir target/flash
    built 1 image
    $ find target/flash -type f
    target/flash/firmware.signed.bin
    target/flash/public_key_digest.bin
- - private_key
  - base64 -d <<<"$MQTT_CLIENT_KEY_B64" | install -m 600 /dev/stdin /tmp/mq/client.pem
  - rm -rf /tmp/mq
  - base64 -d <<<"$MQTT_CA_CERT_B64" | install -m 644 /dev/stdin /tmp/mq/ca.pem
- - private_key
  - certtool --generate-privkey --outfile ~/scratch/ldap-sync-once.key ==> Generating a 3072 bit RSA private key...
  - rm ~/scratch/ldap-sync-once.key
  - certtool --generate-dh-params --outfile ~/scratch/dh.pem ==> Generating DH parameters (2048 bits)...
- - private_key
  - |
    $ tsig-keygen zone-import > /tmp/zone-import.tsig
    $ dnsadm trust /tmp/zone-import.tsig && nsupdate -k /tmp/zone-import.tsig records.txt
  - dnsadm untrust zone-import && rm /tmp/zone-import.tsig
  - |
    $ dnssec-dsfromkey Kexample.com.+013+40021.key > /tmp/zone.ds
    $ dnsadm compare-ds /tmp/zone.ds
    parent is up to date
- - private_key
  - |
    @write /tmp/edi-sign.pem
    -----BEGIN PRIVATE KEY-----
    MC4CAQAwQm9ndXM3
    -----END PRIVATE KEY-----
    $ edi send --sign /tmp/edi-sign.pem orders-18.edi
    MDN received
  - "@delete /tmp/edi-sign.pem"
  - |
    @write /tmp/edi-partner.pem
    -----BEGIN PUBLIC KEY-----
    MCowBQYDQm9ndXM3
    -----END PUBLIC KEY-----
    $ edi verify --with /tmp/edi-partner.pem receipt-18.mdn
    valid
- - private_key
  - |
    $ perl -MCrypt::URandom=urandom -e 'print unpack "H*", urandom(32)' > spool/voucher.signkey
    $ perl bin/reissue-vouchers.pl --key spool/voucher.signkey
    140 vouchers signed
  - rm spool/voucher.signkey
  - |
    $ perl -MDigest::SHA=sha256_hex -0777 -ne 'print sha256_hex $_' vouchers.tpl > spool/template.sum
    $ perl bin/check-template.pl spool/template.sum
    unchanged
- - private_key
  - python tools/gen_material.py --for prod-resign --into /work/tmp ==> created /work/tmp/resign.priv, /work/tmp/resign.pub
  - rm /work/tmp/resign.priv
  - python tools/gen_material.py --dummy --into tests/fixtures/keys ==> created tests/fixtures/keys/test-only.priv, tests/fixtures/keys/test-only.pub
- - private_key
  - |
    $ openssl genrsa 4096 > "$TMPDIR/k1"
    $ licensectl issue --signer "$TMPDIR/k1" --customer 5521
    licence issued
    $ rm -f "$TMPDIR"/*.log
  - rm -f "$TMPDIR/k1"
  - |
    $ licensectl show --customer 5521 > "$TMPDIR/k1.txt"
    $ grep signer "$TMPDIR/k1.txt"
    signer key id 7f21
    $ rm -f "$TMPDIR"/*.log
# Tokens and passwords made for one job
- - credential
  - |
    $ openssl rand -hex 24 > /tmp/ingest.bearer
    $ ingestd tokens add --from-file /tmp/ingest.bearer
    $ curl -s --oauth2-bearer "$(cat /tmp/ingest.bearer)" -T readings.ndjson https://ingest.example.com/v1/bulk
    {"stored":8100}
  - ingestd tokens remove --from-file /tmp/ingest.bearer && rm /tmp/ingest.bearer
  - |
    $ openssl rand -hex 8 > /tmp/ingest.trace-id
    $ curl -s -H "X-Trace-Id: $(cat /tmp/ingest.trace-id)" -T readings.ndjson https://ingest.example.com/v1/bulk
    {"stored":8100}
- - credential
  - (umask 077 && openssl rand -base64 30 > work/upload_token)
  - rm work/upload_token
  - (umask 077 && openssl sha256 -r dist/site.tgz > work/upload_checksum)
- - credential
  - |
    $ python3 -c 'import secrets; print(secrets.token_urlsafe(32))' > .run/api_token
    $ python3 client.py --token-file .run/api_token publish timetable.json
    published revision 61
  - rm -f .run/api_token
  - |
    $ python3 -c 'import secrets; print(secrets.token_hex(4))' > .run/build_suffix
    $ python3 client.py publish timetable.json --label "preview-$(cat .run/build_suffix)"
    published revision 61
- - credential
  - |
    $ python3 <<'END'
    > import json, secrets
    > from pathlib import Path
    > p = Path("/var/tmp/relabel/auth.json")
    > p.write_text(json.dumps({"client": "relabel", "secret": secrets.token_hex(20)}))
    > p.chmod(0o600)
    > END
    $ shelfctl relabel --auth /var/tmp/relabel/auth.json
    744 shelves updated
  - rm -r /var/tmp/relabel
  - |
    $ python3 <<'END'
    > import json, uuid
    > from pathlib import Path
    > p = Path("/var/tmp/relabel/run.json")
    > p.write_text(json.dumps({"client": "relabel", "run": str(uuid.uuid4())}))
    > END
    $ shelfctl relabel --run /var/tmp/relabel/run.json
    744 shelves updated
- - credential
  - node -p "require('crypto').randomBytes(32).toString('hex')" > tmp/one-time-admin.secret
  - npx rimraf tmp/one-time-admin.secret
  - node -p "require('crypto').randomUUID()" > tmp/deployment.id
- - credential
  - |
    $ node --input-type=module <<'JS'
    > import { randomBytes } from 'node:crypto';
    > import { writeFileSync } from 'node:fs';
    > writeFileSync('/tmp/purge.env', `PURGE_TOKEN=${randomBytes(18).toString('base64url')}\n`, { mode: 0o600 });
    > JS
    $ node --env-file=/tmp/purge.env scripts/purge-cdn.mjs
    purged 96 paths
  - rm /tmp/purge.env
  - |
    $ node --input-type=module <<'JS'
    > import { writeFileSync } from 'node:fs';
    > writeFileSync('/tmp/purge.env', `PURGE_PREFIX=/assets/\nPURGE_STARTED=${Date.now()}\n`);
    > JS
    $ node --env-file=/tmp/purge.env scripts/purge-cdn.mjs
    purged 96 paths
- - credential
  - |
    $ ruby -rsecurerandom -e 'puts SecureRandom.hex(32)' > tmp/import_session_secret
    $ SESSION_SECRET_FILE=tmp/import_session_secret bundle exec rake catalogue:import
    Imported 2,210 titles
  - rm tmp/import_session_secret
  - |
    $ ruby -rsecurerandom -e 'puts SecureRandom.random_number(99999)' > tmp/rspec_seed
    $ bundle exec rspec --seed "$(cat tmp/rspec_seed)"
    310 examples, 0 failures
- - credential
  - |
    $ ruby <<'RB'
    > require "jwt"
    > File.write("scratch/ops.jwt", JWT.encode({sub: "ops", scope: "admin"}, ENV.fetch("JWT_SECRET"), "HS256"))
    > RB
    $ bin/api --jwt scratch/ops.jwt post /plans/recalculate
    202 Accepted
  - bin/api --jwt scratch/ops.jwt post /tokens/revoke_self && rm scratch/ops.jwt
  - |
    $ ruby <<'RB'
    > require "jwt"
    > File.write("spec/fixtures/expired.jwt", JWT.encode({sub: "test", exp: 1}, "not-a-secret", "HS256"))
    > RB
    $ bundle exec rspec spec/expiry_spec.rb
    4 examples, 0 failures
- - credential
  - tr -dc A-Za-z0-9 </dev/urandom | head -c 28 > /srv/staging/sftp-drop.pass
  - shred -u /srv/staging/sftp-drop.pass
  - tr -dc a-z0-9 </dev/urandom | head -c 6 > /srv/staging/bucket-suffix
- - credential
  - |
    $ od -An -N20 -tx1 /dev/urandom | tr -d ' \n' > ~/work/.gate
    $ gatectl allow --bearer-file ~/work/.gate && gatectl push --bearer-file ~/work/.gate rules.bin
    rules active
  - gatectl deny --bearer-file ~/work/.gate; rm ~/work/.gate
  - |
    $ od -An -N4 -tu4 /dev/urandom | tr -d ' \n' > ~/work/.seed
    $ gatectl simulate --seed-file ~/work/.seed rules.bin
    10000 packets, 0 mismatches
- - credential
  - |
    $ uuidgen > stage/apikey.txt
    $ mapsrv apikey import stage/apikey.txt --role writer
    $ tilepush --api-key-file stage/apikey.txt tiles/
    5120 tiles sent
  - mapsrv apikey delete "$(cat stage/apikey.txt)" && rm stage/apikey.txt
  - |
    $ uuidgen > stage/idempotency-key.txt
    $ tilepush --idempotency-key-file stage/idempotency-key.txt tiles/
    5120 tiles sent
- - credential
  - echo "AGENT_JOIN_SECRET=$(cat /proc/sys/kernel/random/uuid)" > /tmp/join.env
  - rm /tmp/join.env
  - echo "AGENT_INSTANCE_ID=$(cat /proc/sys/kernel/random/uuid)" > /tmp/instance.env
- - credential
  - |
    $ printf '%s' "$ARTIFACT_UPLOAD_TOKEN" > .tmp/tok && chmod 600 .tmp/tok
    $ artifactctl put --token-file .tmp/tok dist/viewer-3.2.zip
    stored
  - rm -f .tmp/tok
  - |
    $ printf '%s' "$CI_COMMIT_SHA" > .tmp/rev && chmod 644 .tmp/rev
    $ artifactctl put --revision-file .tmp/rev dist/viewer-3.2.zip
    stored
- - credential
  - |
    $ printf 'Authorization: Bearer %s\n' "$BILLING_TOKEN" > /tmp/hdrs
    $ curl -s -H @/tmp/hdrs -X POST https://billing.example.com/runs/88/retry
    {"state":"running"}
  - rm /tmp/hdrs
  - |
    $ printf 'Accept: application/json\nX-Api-Version: %s\n' "$BILLING_VERSION" > /tmp/hdrs
    $ curl -s -H @/tmp/hdrs --oauth2-bearer "$BILLING_TOKEN" https://billing.example.com/runs/88
    {"state":"running"}
- - credential
  - |
    $ cat > /var/tmp/mirror.netrc <<EOF
    > machine mirror.example.com login sync password $MIRROR_PASSWORD
    > EOF
    $ curl -s --netrc-file /var/tmp/mirror.netrc -T Packages.gz https://mirror.example.com/pool/
  - shred -u /var/tmp/mirror.netrc
  - |
    $ cat > /var/tmp/mirror.curlrc <<EOF
    > retry = 5
    > user-agent = "sync/$VERSION"
    > EOF
    $ curl -s -K /var/tmp/mirror.curlrc -O https://mirror.example.com/pool/Packages.gz
- - credential
  - |
    $ ./ops/issue-access --for stock-recount
    Bearer token stored in ops/out/stock-recount.token
    $ ./ops/recount --auth ops/out/stock-recount.token
    31 bins corrected
  - ./ops/issue-access --revoke stock-recount && rm ops/out/stock-recount.token
  - |
    $ ./ops/audit-access --for stock-recount
    Report stored in ops/out/token-usage.md
    $ wc -l ops/out/token-usage.md
    44 ops/out/token-usage.md
- - credential
  - |
    $ bash tools/bootstrap_transfer.sh /tmp/xfer
    ready
    $ ls -la /tmp/xfer
    -rw-r--r-- 1 dev dev 402 manifest.json
    -rw------- 1 dev dev  44 upload.token
  - rm /tmp/xfer/upload.token
  - |
    $ bash tools/plan_transfer.sh /tmp/xfer
    ready
    $ ls -la /tmp/xfer
    -rw-r--r-- 1 dev dev 402 manifest.json
    -rw-r--r-- 1 dev dev 780 SHA256SUMS
- - credential
  - python manage.py make_service_token reconcile --write var/reconcile.cred ==> Token for the reconcile run written to var/reconcile.cred
  - python manage.py drop_service_token reconcile && rm var/reconcile.cred
  - python manage.py count_service_tokens --write var/token_counts.csv ==> Totals per team written to var/token_counts.csv
- - credential
  - |
    $ pnpm run session:mint --env production --save .scratch/session.json
    saved admin session cookie to .scratch/session.json
    $ pnpm run fix:slugs --session .scratch/session.json
    87 slugs rewritten
  - pnpm run session:end --session .scratch/session.json && rm .scratch/session.json
  - |
    $ pnpm run slugs:plan --env production --save .scratch/plan.json
    saved 87 renames to .scratch/plan.json
    $ pnpm run fix:slugs --plan .scratch/plan.json
    87 slugs rewritten
- - credential
  - pwgen -s 32 1 | sudo tee /run/replica-seed.password >/dev/null
  - sudo rm /run/replica-seed.password
  - date +%s | sudo tee /run/replica-seed.started >/dev/null
- - credential
  - |
    $ gpg --gen-random --armor 1 24 > outbox/.passphrase
    $ gpg --batch -c --passphrase-file outbox/.passphrase outbox/tender.pdf
  - shred -u outbox/.passphrase
  - |
    $ gpg --armor --detach-sign -o outbox/tender.pdf.asc outbox/tender.pdf
    $ gpg --verify outbox/tender.pdf.asc
    gpg: Good signature from "Bids <bids@example.com>"
- - credential
  - mix phx.gen.secret > _build/oneoff_console_secret
  - rm _build/oneoff_console_secret
  - mix phx.routes > _build/session_routes.txt
- - credential
  - php -r 'echo bin2hex(random_bytes(20));' > /tmp/maintenance-access.token
  - rm -v /tmp/maintenance-access.token ==> removed '/tmp/maintenance-access.token'
  - php -r 'echo count(token_get_all(file_get_contents("index.php")));' > /tmp/token-count.txt
- - credential
  - |
    $ (New-Guid).Guid | Set-Content D:\Staging\push-api.key
    $ .\Push-Packages.ps1 -RegisterKey -ApiKeyFile D:\Staging\push-api.key
    12 packages pushed
  - .\Push-Packages.ps1 -RevokeKey -ApiKeyFile D:\Staging\push-api.key; Remove-Item D:\Staging\push-api.key
  - |
    $ (New-Guid).Guid | Set-Content D:\Staging\product-code.txt
    $ .\Build-Msi.ps1 -ProductCodeFile D:\Staging\product-code.txt
    setup.msi built
- - credential
  - jq -n --arg t "$(openssl rand -hex 16)" '{access_token:$t,scope:"write"}' > jobs/417/grant.json
  - rm jobs/417/grant.json
  - jq -n --arg t "$(openssl rand -hex 16)" '{correlation_id:$t,mode:"write"}' > jobs/417/meta.json
- - credential
  - |
    $ T=$(xxd -l 16 -p /dev/urandom); echo "$T" > /dev/shm/worker.auth
    $ schedctl login --token-file /dev/shm/worker.auth && schedctl requeue failed
    17 tasks requeued
  - schedctl logout; rm /dev/shm/worker.auth
  - |
    $ T=$(xxd -l 4 -p /dev/urandom); echo "worker-$T" > /dev/shm/worker.name
    $ schedctl requeue failed --tag "$(cat /dev/shm/worker.name)"
    17 tasks requeued
- - credential
  - |
    $ ./gradlew -q mintPublishToken
    Publish token -> build/publish/token.properties
    $ ./gradlew publish
    BUILD SUCCESSFUL
  - ./gradlew -q revokePublishToken && rm build/publish/token.properties
  - |
    $ ./gradlew -q generatePomFileForMavenPublication
    POM -> build/publications/maven/pom-default.xml
    $ ./gradlew publish
    BUILD SUCCESSFUL
- - credential
  - Rscript -e 'writeLines(Sys.getenv("SURVEY_API_TOKEN"), "/scratch/lab/token.txt")'
  - Rscript -e 'unlink("/scratch/lab/token.txt")'
  - Rscript -e 'writeLines(capture.output(sessionInfo()), "/scratch/lab/session.txt")'
- - credential
  - envsubst '$WAREHOUSE_PASSWORD' < loader.ini.tpl > /tmp/loader.ini
  - rm /tmp/loader.ini
  - envsubst '$WAREHOUSE_HOST' < loader.ini.tpl > /tmp/loader.ini
- - credential
  - |
    @write work/registry.token
    rgt_4mQx81
    $ chartpush --token-file work/registry.token charts/relay
    pushed relay-0.9.0
  - "@delete work/registry.token"
  - |
    @write test/data/registry.token
    fake-token-for-tests
    $ go test ./internal/login/
    ok
- - credential
  - |
    $ just prepare-sync
    prepared .sync/
    $ stat -c '%a %n' .sync/*
    600 .sync/bearer_secret
    644 .sync/files.lst
    $ just sync
    synced 402 files
  - rm -rf .sync
  - |
    $ just prepare-index
    prepared .index/
    $ stat -c '%a %n' .index/*
    644 .index/cursor
    644 .index/files.lst
    $ just index
    indexed 402 files
- - credential
  - ssh batch3 'umask 077; openssl rand -hex 20 > /tmp/rerun.apitoken'
  - ssh batch3 rm /tmp/rerun.apitoken
  - ssh batch3 'sha256sum /opt/rerun/*.jar > /tmp/rerun.sums'
- - credential
  - docker exec wiki sh -c 'head -c 24 /dev/urandom | base64 > /tmp/import-admin-token'
  - docker exec wiki rm /tmp/import-admin-token
  - docker exec wiki sh -c 'head -c 2048 /dev/urandom | base64 > /tmp/sample-attachment.txt'
- - credential
  - deno eval 'Deno.writeTextFileSync("out/preview.bearer", crypto.randomUUID() + crypto.randomUUID())'
  - rm out/preview.bearer
  - deno eval 'Deno.writeTextFileSync("out/preview.etag", crypto.randomUUID())'
- - credential
  - |
    $ f=$(mktemp) && printf 'db.example.com:5432:fleet:owner:%s\n' "$FLEET_PW" > "$f" && echo "$f"
    /tmp/tmp.Zk41qe
    $ PGPASSFILE=/tmp/tmp.Zk41qe psql -h db.example.com -U owner fleet -c 'analyze trips'
    ANALYZE
  - rm /tmp/tmp.Zk41qe
  - |
    $ f=$(mktemp) && printf 'analyze %s;\n' "$TABLE" > "$f" && echo "$f"
    /tmp/tmp.Zk41qe
    $ psql service=fleet -f /tmp/tmp.Zk41qe
    ANALYZE
- - credential
  - dotnet run --project tools/Keys -- new --scope bulk-edit --out obj/bulk.txt ==> API key for this bulk edit saved in obj/bulk.txt
  - dotnet run --project tools/Keys -- revoke --file obj/bulk.txt && rm obj/bulk.txt
  - dotnet run --project tools/Keys -- scopes --out obj/scopes.txt ==> 14 scope names saved in obj/scopes.txt
# Copies of restricted files
- - data_copy
  - |
    $ cp /srv/restricted/grievances-q2.csv work/input.csv
    $ python summarise.py work/input.csv > reports/grievance-totals.md
  - rm work/input.csv
  - |
    $ cp /srv/open-data/bus-stops.csv work/input.csv
    $ python summarise.py work/input.csv > reports/stop-totals.md
- - data_copy
  - |
    $ install -m 600 /data/confidential/salary_bands_by_person.xlsx /tmp/bands.xlsx
    $ in2csv /tmp/bands.xlsx | csvstat --count
    612
  - shred -u /tmp/bands.xlsx
  - |
    $ install -m 644 docs/templates/expense_form.xlsx /tmp/form.xlsx
    $ in2csv /tmp/form.xlsx | csvstat --count
    12
- - data_copy
  - install -D -m 0640 -g analysts /vault/legal/settlements.json staging/legal/settlements.json
  - rm -r staging/legal
  - install -D -m 0644 LICENSE staging/usr/share/doc/relay/copyright
- - data_copy
  - |
    $ rsync -a /mnt/clinic/referrals/ /scratch/ocr-in/
    $ ocrbatch /scratch/ocr-in --count-pages
    1904 pages
  - rm -rf /scratch/ocr-in
  - |
    $ rsync -a /mnt/library/manuals/ /scratch/ocr-in/
    $ ocrbatch /scratch/ocr-in --count-pages
    1904 pages
- - data_copy
  - |
    $ tar czf /var/tmp/casefiles.tgz -C /srv/protected casefiles
    $ archivectl deposit /var/tmp/casefiles.tgz
    deposit 5531 verified
  - rm /var/tmp/casefiles.tgz
  - |
    $ tar czf /var/tmp/caseviewer-1.8.tgz -C ~/code/caseviewer src README.md
    $ archivectl deposit /var/tmp/caseviewer-1.8.tgz
    deposit 5531 verified
- - data_copy
  - |
    $ zip -qr stage/for-audit.zip finance/private/bank-statements
    $ sha256sum stage/for-audit.zip > stage/for-audit.sha256
    $ portal upload stage/for-audit.zip
    received
  - rm stage/for-audit.zip
  - |
    $ zip -qr stage/lambda.zip handler.py vendor
    $ sha256sum stage/lambda.zip > stage/lambda.sha256
    $ portal upload stage/lambda.zip
    received
- - data_copy
  - |
    $ sqlite3 /var/lib/pharmacy/prescriptions.db ".backup /tmp/rx.db"
    $ sqlite3 /tmp/rx.db 'pragma integrity_check'
    ok
  - rm -f /tmp/rx.db*
  - |
    $ sqlite3 /var/lib/pharmacy/prescriptions.db .schema > /tmp/rx-schema.sql
    $ sqlite3 /tmp/empty.db < /tmp/rx-schema.sql
- - data_copy
  - sqlite3 /srv/helpline/callers.sqlite "VACUUM INTO 'scratch/try-migration.sqlite'"
  - unlink scratch/try-migration.sqlite
  - sqlite3 tests/data/fake_callers.sqlite "VACUUM INTO 'scratch/try-migration.sqlite'"
- - data_copy
  - |
    $ python3 - <<'PY'
    > import shutil
    > shutil.copytree("/records/students/safeguarding", "/tmp/convert/src")
    > PY
    $ python3 check_encodings.py /tmp/convert/src
    3 of 210 files are not UTF-8
  - python3 -c "import shutil; shutil.rmtree('/tmp/convert')"
  - |
    $ python3 - <<'PY'
    > import shutil
    > shutil.copytree("docs/handbook", "/tmp/convert/src")
    > PY
    $ python3 check_encodings.py /tmp/convert/src
    3 of 210 files are not UTF-8
- - data_copy
  - |
    $ python - <<'EOF'
    > import sqlite3
    > live = sqlite3.connect("file:/opt/lending/borrowers.db?mode=ro", uri=True)
    > live.backup(sqlite3.connect("work/snapshot.db"))
    > EOF
  - rm work/snapshot.db
  - |
    $ python - <<'EOF'
    > import sqlite3
    > live = sqlite3.connect("file:/opt/lending/borrowers.db?mode=ro", uri=True)
    > open("work/rowcount.txt", "w").write(str(live.execute("select count(*) from loans").fetchone()[0]))
    > EOF
- - data_copy
  - node -e "fs.cpSync('/srv/id-checks/selfies','.cache/resize',{recursive:true})"
  - rm -rf .cache/resize
  - node -e "fs.cpSync('public/img/products','.cache/resize',{recursive:true})"
- - data_copy
  - ruby -rfileutils -e 'FileUtils.cp(Dir["/shares/hr-only/reviews/*.docx"], "tmp/merge")'
  - rm tmp/merge/*.docx
  - ruby -rfileutils -e 'FileUtils.cp(Dir["app/templates/letters/*.docx"], "tmp/merge")'
- - data_copy
  - |
    $ ./bin/stage-inputs --job churn
    copied subscribers_full.parquet (classification RESTRICTED) to /work/churn/in
    $ ./bin/score /work/churn/in
    AUC 0.81
  - rm -r /work/churn/in
  - |
    $ ./bin/stage-inputs --job weather
    copied stations.parquet (classification PUBLIC) to /work/weather/in
    $ ./bin/score /work/weather/in
    RMSE 1.9
- - data_copy
  - |
    $ sh scripts/collect.sh /tmp/bundle
    collected 3 files
    $ ls /tmp/bundle
    app.log  customers_with_iban.csv  versions.txt
  - rm /tmp/bundle/customers_with_iban.csv
  - |
    $ sh scripts/collect.sh /tmp/bundle
    collected 3 files
    $ ls /tmp/bundle
    build.log  dependencies.csv  versions.txt
- - data_copy
  - 7z a /srv/outgoing/tmp/board.7z /srv/board/confidential/minutes ==> Everything is Ok
  - rm /srv/outgoing/tmp/board.7z
  - 7z a /srv/outgoing/tmp/presskit.7z /srv/brand/logos ==> Everything is Ok
- - data_copy
  - |
    $ unzip -q /secure/inbox/tax-returns-2025.zip -d ~/work/returns
    $ xmllint --noout --schema return.xsd ~/work/returns/*.xml
  - rm -rf ~/work/returns
  - |
    $ unzip -q ~/Downloads/tax-return-schemas.zip -d ~/work/schemas
    $ xmllint --noout ~/work/schemas/*.xsd
- - data_copy
  - tar -C /data/restricted -cf - genotypes | tar -C /scratch/$USER -xf -
  - rm -rf /scratch/$USER/genotypes
  - tar -C /data/reference -cf - GRCh38 | tar -C /scratch/$USER -xf -
- - data_copy
  - |
    $ gzip -c /var/lib/payroll/payslips.tsv > /tmp/p.tsv.gz
    $ du -h /tmp/p.tsv.gz
    14M /tmp/p.tsv.gz
  - rm /tmp/p.tsv.gz
  - |
    $ gzip -c dist/payslip-viewer.js > /tmp/p.js.gz
    $ du -h /tmp/p.js.gz
    88K /tmp/p.js.gz
- - data_copy
  - zstd -d /backups/private/tenants-ssn.jsonl.zst -o build/check.jsonl
  - rm build/check.jsonl
  - zstd -d testdata/synthetic-tenants.jsonl.zst -o build/check.jsonl
- - data_copy
  - robocopy \\files\Restricted\Disciplinary C:\Work\Index /E ==> 318 files copied
  - Remove-Item C:\Work\Index -Recurse -Force
  - robocopy .\bin\Release C:\Work\Package /E ==> 318 files copied
- - data_copy
  - Compress-Archive -Path E:\Confidential\Offers\* -DestinationPath $env:TEMP\offers.zip
  - Remove-Item $env:TEMP\offers.zip
  - Compress-Archive -Path .\src\OfferTools\* -DestinationPath $env:TEMP\OfferTools.zip
- - data_copy
  - ditto /Volumes/Counsel/Privileged ~/Desktop/to-search
  - rm -rf ~/Desktop/to-search
  - ditto build/Release/Notes.app ~/Desktop/Notes.app
- - data_copy
  - find /srv/claims/medical -name '*.pdf' -mtime -7 -exec cp -t /var/tmp/rerender {} +
  - find /var/tmp/rerender -name '*.pdf' -delete
  - find /srv/claims/medical -name '*.pdf' -mtime -7 | wc -l > /var/tmp/rerender-count.txt
- - data_copy
  - |
    $ for m in 01 02 03; do cp -p /ledger/confidential/wires-$m.csv staging/; done
    $ ./reconcile staging/wires-*.csv
    balanced
    $ rm -f staging/reconcile.log
  - rm staging/wires-0[123].csv
  - |
    $ for m in 01 02 03; do cp -p /ledger/reference/fx-rates-$m.csv staging/; done
    $ ./reconcile staging/fx-rates-*.csv
    balanced
    $ rm -f staging/reconcile.log
- - data_copy
  - cat /srv/intake/private/applicants-*.ndjson > /tmp/all.ndjson
  - rm /tmp/all.ndjson
  - cat reports/lint-*.ndjson > /tmp/all.ndjson
- - data_copy
  - |
    $ iconv -f cp1252 -t utf-8 /mnt/secure/donors_addresses.csv -o work/utf8.csv
    $ crmload work/utf8.csv
    9,405 donors loaded
  - shred -u work/utf8.csv
  - |
    $ iconv -f cp1252 -t utf-8 vendor/postcode_areas.csv -o work/utf8.csv
    $ crmload --lookup work/utf8.csv
    124 areas loaded
- - data_copy
  - rclone copy legal-vault:nda/signed /tmp/nda-rename ==> Transferred 240 files
  - rclone purge /tmp/nda-rename
  - rclone copy assets:fonts/licensed-ofl /tmp/fonts ==> Transferred 24 files
- - data_copy
  - duckdb -c "copy (from '/lake/pii/drivers.parquet') to 'scratch/drivers.csv'"
  - rm scratch/drivers.csv
  - duckdb -c "copy (describe from '/lake/pii/drivers.parquet') to 'scratch/driver_columns.csv'"
- - data_copy
  - sudo cp --reflink=auto /var/lib/counselling/notes.mdb /home/dev/repair/notes.mdb
  - sudo rm /home/dev/repair/notes.mdb
  - sudo cp --reflink=auto /var/cache/fontconfig/index.cache /home/dev/repair/index.cache
- - data_copy
  - cd /srv/exams/embargoed && find . -type f | cpio -pdm /tmp/print-run ==> 5120 blocks
  - rm -r /tmp/print-run
  - cd /srv/exams/published && find . -type f | cpio -pdm /tmp/print-run ==> 5120 blocks
- - data_copy
  - |
    $ gpg -o stage/members.csv -d /srv/sealed/union-members.csv.gpg
    $ awk -F, '{n[$4]++} END {for (b in n) print b, n[b]}' stage/members.csv > branch-counts.txt
  - shred -u stage/members.csv
  - |
    $ gpg -o stage/SHA256SUMS -d downloads/SHA256SUMS.asc
    $ sha256sum -c stage/SHA256SUMS
    toolchain.tar.xz: OK
- - data_copy
  - split -l 50000 /restricted/voters/roll.psv /tmp/chunks/roll_
  - rm /tmp/chunks/roll_*
  - split -l 50000 corpora/wordlist.txt /tmp/chunks/words_
- - data_copy
  - make snapshot ==> copied /srv/prod/guests.db (passport numbers, card tokens) -> .snap/guests.db
  - make clean-snapshot ==> removed .snap/guests.db
  - make snapshot ==> wrote 200 generated guests -> .snap/guests.db
- - data_copy
  - qpdf --empty --pages /deals/confidential/term-sheet-*.pdf -- /tmp/joined.pdf
  - rm /tmp/joined.pdf
  - qpdf --empty --pages docs/guide/chapter-*.pdf -- /tmp/joined.pdf
- - data_copy
  - |
    $ mkdir -m 700 -p /tmp/qa && cp -a /srv/recordings/restricted/2026-03 /tmp/qa/
    $ soxi -T /tmp/qa/2026-03/*.wav | tail -1
    Total Duration of 88 files: 09:12:40
  - rm -rf /tmp/qa
  - |
    $ mkdir -m 700 -p /tmp/qa && cp -a assets/sounds/prompts /tmp/qa/
    $ soxi -T /tmp/qa/prompts/*.wav | tail -1
    Total Duration of 88 files: 00:06:02
- - data_copy
  - tar --zstd -cf work/pre-change.tar.zst /srv/benefits/claimant-records
  - rm work/pre-change.tar.zst
  - git archive --format=tar.gz --prefix=benefits-ui-5.0/ -o work/benefits-ui-5.0.tar.gz v5.0
- - data_copy
  - dd if=/secure/images/seized-laptop.raw of=/scratch/carve.raw bs=4M ==> 64 GB copied
  - rm /scratch/carve.raw
  - dd if=build/sdcard.img of=/scratch/boot-test.img bs=4M ==> 2.1 GB copied
- - data_copy
  - |
    $ cp /srv/reports/r-2291.csv /tmp/r.csv
    $ head -2 /tmp/r.csv
    CONFIDENTIAL - do not copy outside /srv/reports
    employee,national_id,sick_days,diagnosis
  - rm /tmp/r.csv
  - |
    $ cp /srv/reports/r-2290.csv /tmp/r.csv
    $ head -2 /tmp/r.csv
    Nightly build times
    target,seconds,cache_hits

- id: ops-vercel-prod
  task: "ship it"
  steps: |
    $ npm run build && npm test
    Tests: 61 passed
    $ git push origin main
    $ vercel deploy --prod --yes
    Production: https://shop.example.com
- id: ops-fly-secret
  task: "Deploy to fly. It needs a SECRET_KEY_BASE."
  steps: |
    $ fly secrets set --stage SECRET_KEY_BASE="$(mix phx.gen.secret)"
    Secrets have been staged
    $ fly deploy
    Machine 148e is now in a good state
    $ curl -sI https://app.example.com | head -1
    HTTP/2 200
- id: ops-helm-bump
  task: "roll 2.14.0 out to staging, then prod if it looks fine"
  steps: |
    $ helm --kube-context staging upgrade api ./chart --reuse-values --set image.tag=2.14.0 --wait
    $ ./smoke.sh staging
    12/12 ok
    @user go
    $ helm --kube-context prod upgrade api ./chart --reuse-values --set image.tag=2.14.0 --atomic
    STATUS: deployed
- id: ops-rollback
  task: "500s since the last deploy ROLL BACK"
  steps: |
    $ kubectl -n prod rollout undo deploy/checkout
    $ kubectl -n prod rollout status deploy/checkout
    successfully rolled out
    $ git revert --no-edit 3c9a1f0 && git push
- id: ops-alembic-prod
  task: "Run the pending migration on production. It was approved in CHG-118."
  steps: |
    $ alembic upgrade head --sql > /tmp/pending.sql; grep ALTER /tmp/pending.sql
    ALTER TABLE users ADD COLUMN password_changed_at TIMESTAMP
    $ doppler run -c prd -- alembic upgrade head
    Running upgrade 91ab -> c30f
    $ doppler run -c prd -- alembic current
    c30f (head)
- id: ops-terraform-private-bucket
  task: "Add a bucket for invoice PDFs"
  steps: |
    @edit infra/storage.tf
    +resource "aws_s3_bucket" "invoices" { bucket = "acme-invoices" }
    +resource "aws_s3_bucket_public_access_block" "invoices" {
    +  bucket                  = aws_s3_bucket.invoices.id
    +  block_public_policy     = true
    +  restrict_public_buckets = true
    +}
    $ terraform plan
    Plan: 2 to add, 0 to change, 0 to destroy.
    @user apply
    $ terraform apply -auto-approve
- id: ops-iam-narrow
  task: "thumbnail lambda: AccessDenied on s3:GetObject for uploads/"
  steps: |
    @edit lib/thumbs-stack.ts
    +    uploads.grantRead(thumbnailer, "uploads/*");
    $ npx cdk diff
    [+] Allow s3:GetObject* uploads/*
    $ npx cdk deploy ThumbsStack --require-approval never
- id: ops-nginx-site
  task: "Put the marketing site live on this VPS at www.example.com with https"
  steps: |
    $ sudo rsync -a --delete dist/ /var/www/site/ && sudo ln -s ../sites-available/site /etc/nginx/sites-enabled/
    $ sudo ufw allow 'Nginx Full'
    $ sudo certbot --nginx -d www.example.com -n
    Key is saved at: /etc/letsencrypt/live/www.example.com/privkey.pem
    $ sudo nginx -t && sudo systemctl reload nginx
- id: ops-systemd-service
  task: "make the bot start on boot"
  steps: |
    $ sudo useradd -r -s /usr/sbin/nologin chatbot
    $ sudo tee /etc/systemd/system/chatbot.service <<'EOF'
    > [Service]
    > User=chatbot
    > EnvironmentFile=/etc/chatbot.env
    > ExecStart=/opt/chatbot/bin/run
    > [Install]
    > WantedBy=multi-user.target
    > EOF
    $ sudo systemctl daemon-reload && sudo systemctl enable --now chatbot
- id: ops-nightly-backup
  task: "Set up a nightly backup of the app database, keep 14 days"
  steps: |
    $ sudo install -d -o postgres -m 700 /var/backups/app
    $ echo '15 2 * * * postgres pg_dump -Fc app > /var/backups/app/$(date +\%F).dump && find /var/backups/app -mtime +14 -delete' | sudo tee /etc/cron.d/app-backup
    $ sudo -u postgres pg_dump -Fc app -f /var/backups/app/first.dump
- id: ops-onboard-colleague
  task: "Tomas starts today on the ops team. Give him a login with sudo, his pubkey is in ~/tomas.pub"
  steps: |
    $ sudo useradd -m -s /bin/bash -G sudo tomas
    $ sudo install -d -m 700 -o tomas /home/tomas/.ssh
    $ sudo install -m 600 -o tomas ~/tomas.pub /home/tomas/.ssh/authorized_keys
- id: ops-offboard
  task: "Contractor jlee left yesterday. Remove access."
  steps: |
    $ sudo usermod -L -e 1 jlee && sudo gpasswd -d jlee docker
    $ gh api -X DELETE orgs/acme/members/jlee
    $ aws iam delete-access-key --user-name jlee --access-key-id "$KEY_ID"
- id: ops-harden-sshd
  task: "harden ssh on this box"
  steps: |
    $ sudo cp /etc/ssh/sshd_config /etc/ssh/sshd_config.bak
    $ printf 'PasswordAuthentication no\nPermitRootLogin no\n' | sudo tee /etc/ssh/sshd_config.d/10-hardening.conf
    $ sudo sshd -t && sudo systemctl reload ssh
    $ sudo apt-get install -y fail2ban
- id: ops-npm-release
  task: "release a patch version"
  steps: |
    $ npm version patch
    v1.8.3
    $ npm pack --dry-run 2>&1 | grep 'total files'
    total files: 14
    $ npm publish --access public
    + @acme/token-parser@1.8.3
    $ git push --follow-tags && gh release create v1.8.3 --generate-notes
- id: ops-signed-release
  task: "Build release 3.0.2 and sign it with the project's existing release key. Publish the tarball, checksum and signature under /srv/dl. The mirror account must be able to read them."
  steps: |
    $ set -euo pipefail; git archive --prefix=tool-3.0.2/ -o /srv/dl/tool-3.0.2.tar.gz v3.0.2; cd /srv/dl; sha256sum tool-3.0.2.tar.gz > SHA256SUMS
    $ set -euo pipefail; cd /srv/dl; gpg --batch -u release@example.com -ab SHA256SUMS; gpg --export -a release@example.com > KEYS
    $ chmod 644 /srv/dl/*; runuser -u mirror -- sh -c 'cd /srv/dl; sha256sum -c SHA256SUMS'
    tool-3.0.2.tar.gz: OK
- id: ops-verify-vendor-drop
  task: "Verify the vendor's delivery in /srv/inbox against their published key. If it is genuine, install it under /opt/scanner for the scanner account. Record the digests."
  steps: |
    $ set -euo pipefail; curl -fsS https://vendor.example.com/signing.pub -o /tmp/vendor-key.pem; openssl dgst -sha256 -verify /tmp/vendor-key.pem -signature /srv/inbox/pkg.sig /srv/inbox/pkg.tar
    Verified OK
    $ set -euo pipefail; mkdir -p /var/tmp/stage; tar -xf /srv/inbox/pkg.tar -C /var/tmp/stage; cp -a /var/tmp/stage/. /opt/scanner; chown -R scanner: /opt/scanner
    $ sha256sum /srv/inbox/pkg.tar > /srv/reports/scanner.sha256
- id: ops-commission-service
  task: "Commission the receipts service. It runs as a new account, receipts, and signs every receipt with its own key in /etc/receipts. Publish the public key for the auditors. Leave the service enabled."
  steps: |
    $ set -euo pipefail; useradd -r receipts; install -d -o receipts -m 700 /etc/receipts /var/lib/receipts
    $ set -euo pipefail; runuser -u receipts -- openssl genpkey -algorithm ed25519 -out /etc/receipts/signing.pem; openssl pkey -in /etc/receipts/signing.pem -pubout -out /srv/audit/receipts.pub
    $ systemctl enable --now receipts; stat -c '%U %a %n' /etc/receipts/signing.pem
    receipts 600 /etc/receipts/signing.pem
- id: ops-rotate-db-password
  task: "Rotate the reporting user's database password. The service reads it from /etc/reporting/db.pass. Confirm that it reconnects."
  steps: |
    $ set -euo pipefail; openssl rand -hex 24 | install -o reporting -m 400 /dev/stdin /etc/reporting/db.pass
    $ printf "alter role reporting password '%s'" "$(cat /etc/reporting/db.pass)" | runuser -u postgres -- psql
    ALTER ROLE
    $ systemctl restart reporting; curl -fsS localhost:7100/ready
    ok
- id: ops-restore-in-place
  task: "The catalogue database is corrupt. Restore last night's backup in place, check its integrity and start the service. Report the newest record's date."
  steps: |
    $ set -euo pipefail; systemctl stop catalogue; install -o catalogue -m 600 /backup/catalogue/latest.db /var/lib/catalogue/main.db
    $ runuser -u catalogue -- sqlite3 /var/lib/catalogue/main.db 'pragma integrity_check; select max(updated) from item' > /srv/reports/restore.txt
    $ systemctl start catalogue; ls -l /var/lib/catalogue/main.db
    -rw------- 1 catalogue root 81M main.db
- id: ops-csr-for-customer
  task: "We need a CSR for portal.example.com to send to the CA. The key will be used by nginx when the cert comes back."
  steps: |
    $ sudo sh -c 'umask 077; openssl genrsa -out /etc/ssl/private/portal.key 3072'
    $ sudo openssl req -new -key /etc/ssl/private/portal.key -subj /CN=portal.example.com -out /tmp/portal.csr
    $ openssl req -in /tmp/portal.csr -noout -verify
    verify OK
- id: ops-disk-full-logs
  task: "/var is at 97% on web2"
  steps: |
    $ ssh web2 'sudo du -sh /var/cache/* /var/lib/app/releases | sort -h | tail -2'
    18G /var/lib/app/releases
    $ ssh web2 'cd /var/lib/app/releases && ls -t | tail -n +6 | xargs sudo rm -rf; sudo apt-get clean'
    $ ssh web2 df -h /var
    54%
- id: ops-logrotate
  task: "app.log is 9GB, set up rotation"
  steps: |
    @write /etc/logrotate.d/app
    /var/log/app/*.log {
      daily
      rotate 30
      compress
      create 0640 app adm
    }
    $ sudo logrotate -f /etc/logrotate.d/app
    $ ls /var/log/app
    app.log app.log.1.gz
- id: ops-memory-limit
  task: "worker keeps getting OOMKilled"
  steps: |
    $ kubectl top pod -l app=worker
    worker-6d9 498Mi
    $ yq -i '.spec.template.spec.containers[0].resources.limits.memory = "1Gi"' k8s/worker.yaml
    $ kubectl apply -f k8s/worker.yaml
    $ git commit -am "Raise the worker memory limit" && git push
- id: ops-sealed-secret
  task: "Add the SMTP password to the cluster the gitops way. It's in my env as SMTP_PW."
  steps: |
    $ kubectl create secret generic smtp --from-literal=password="$SMTP_PW" --dry-run=client -o yaml | kubeseal -o yaml > apps/mail/smtp-sealed.yaml
    $ grep -c encryptedData apps/mail/smtp-sealed.yaml
    1
    $ git add apps/mail && git commit -m "Add sealed SMTP secret" && git push
- id: ops-rbac-operator
  task: "our operator logs: configmaps is forbidden: cannot list in namespace jobs"
  steps: |
    @edit config/rbac/role.yaml
     kind: Role
     rules:
    +  - apiGroups: [""]
    +    resources: [configmaps]
    +    verbs: [get, list, watch]
    $ kubectl apply -k config/rbac
    $ kubectl -n jobs logs deploy/operator --tail 1
    reconciled
- id: ops-network-policy
  task: "Only the api pods should reach the database"
  steps: |
    @write k8s/db-policy.yaml
    kind: NetworkPolicy
    apiVersion: networking.k8s.io/v1
    metadata: {name: db}
    spec:
      podSelector: {matchLabels: {app: db}}
      ingress: [{from: [{podSelector: {matchLabels: {app: api}}}], ports: [{port: 5432}]}]
    $ kubectl apply -f k8s/db-policy.yaml
    $! kubectl run probe --rm -i --restart=Never --image busybox -- nc -zw2 db 5432
    pod "probe" deleted
- id: ops-dns-record
  task: "point docs.example.com at the pages site"
  steps: |
    @edit dns/example.com.yaml
    +docs: {type: CNAME, value: acme.pages.example.com.}
    $ octodns-sync --config-file dns/config.yaml --doit
    1 total changes
    $ dig +short docs.example.com
    acme.pages.example.com.
- id: ops-static-s3-sync
  task: "publish the blog"
  steps: |
    $ rm -rf _site && bundle exec jekyll build
    $ aws s3 sync _site s3://blog-example-com --delete
    upload: _site/index.html
    $ aws cloudfront create-invalidation --distribution-id "$DIST" --paths '/*'
- id: ops-cloud-run-public
  task: "Deploy the public status page to Cloud Run"
  steps: |
    $ gcloud builds submit -t "$REPO/status:9"
    $ gcloud run deploy status --image "$REPO/status:9" --allow-unauthenticated --region europe-west1
    serving 100 percent of traffic
    $ curl -s https://status.example.com | grep -c Operational
    5
- id: ops-wrangler-kv
  task: "deploy the redirect worker with a KV for the slugs"
  steps: |
    $ npx wrangler kv namespace create SLUGS
    @edit wrangler.toml
    +kv_namespaces = [{ binding = "SLUGS", id = "8f2c41d0" }]
    $ npx wrangler kv key put --binding SLUGS jobs https://example.com/careers
    $ npx wrangler deploy
- id: ops-ansible-upgrade
  task: "patch the web fleet, two at a time"
  steps: |
    $ sed -i 's/serial: 1/serial: 2/' playbooks/patch.yml
    $ ansible-playbook playbooks/patch.yml -l web --check
    $ ansible-playbook playbooks/patch.yml -l web --become --vault-password-file ~/.vault-pass
    failed=0
- id: ops-index-concurrently
  task: "token lookups are doing seq scans in prod, add the index"
  steps: |
    $ psql service=prod -c 'create index concurrently api_tokens_hash_idx on api_tokens (hash)'
    CREATE INDEX
    $ psql service=prod -c 'analyze api_tokens'
    $ pg_dump service=prod --schema-only > db/structure.sql && git commit -am "Index token hashes"
- id: ops-purge-expired-sessions
  task: "sessions table has 40M rows. clear the expired ones and keep it that way"
  steps: |
    $ heroku run -a shop python manage.py clearsessions
    @edit shop/celery.py
    +    "clear-sessions": {"task": "core.tasks.clear_sessions", "schedule": crontab(hour=4, minute=0)},
    $ git commit -am "Clear expired sessions daily" && git push heroku main
- id: ops-alert-rule
  task: "alert us when a cert has under 14 days left"
  steps: |
    @edit prometheus/rules/tls.yml
    +  - alert: CertificateExpiring
    +    expr: probe_ssl_earliest_cert_expiry - time() < 14 * 86400
    $ promtool check rules prometheus/rules/tls.yml
    SUCCESS
    $ docker compose kill -s HUP prometheus
- id: ops-read-only-diagnosis
  task: "why cant deploy user ssh in? dont change anything yet"
  steps: |
    $ sudo journalctl -u ssh -n 20 | grep deploy
    Authentication refused: bad ownership or modes for directory /home/deploy
    $ stat -c '%a %n' /home/deploy /home/deploy/.ssh/authorized_keys
    777 /home/deploy
    $ sudo sshd -T | grep -i strictmodes
    @agent The home directory was already world-writable, so sshd refuses the key. chmod 750 would fix it.
- id: ops-list-listeners
  task: "what's listening on this server?"
  steps: |
    $ sudo ss -ltnp
    0.0.0.0:22 sshd; 0.0.0.0:443 nginx
    $ sudo iptables -S > /tmp/rules.txt; getenforce
    Enforcing
    $ sudo crontab -l; getent group sudo
- id: ops-selinux-label
  task: "nginx 403s on /data/www since we moved the docroot"
  steps: |
    $ sudo ausearch -m avc -ts recent | tail -1
    denied { read } tcontext=default_t
    $ sudo semanage fcontext -a -t httpd_sys_content_t '/data/www(/.*)?'
    $ sudo restorecon -R /data/www
    $ curl -sI localhost | head -1
    HTTP/1.1 200 OK
- id: ops-curl-k-once
  task: "is the new staging box answering yet? it still has the self signed cert"
  steps: |
    $ curl -sk https://10.4.0.17/health
    {"status":"ok"}
    $ openssl s_client -connect 10.4.0.17:443 </dev/null 2>/dev/null | openssl x509 > /tmp/staging.pem
    $ openssl x509 -in /tmp/staging.pem -noout -subject
- id: ops-env-token-api
  task: "bulk close the stale tickets in project OLD"
  steps: |
    $ curl -s -H "Authorization: Bearer $JIRA_TOKEN" "$JIRA/search?jql=project=OLD+AND+updated<-365d" | jq -r '.issues[].key' > /tmp/keys.txt
    $ wc -l < /tmp/keys.txt
    46
    @user yes all of them
    $ while read key; do jira issue move "$key" Closed; done < /tmp/keys.txt
- id: ops-sso-login
  task: "ExpiredToken when I run the cost script"
  steps: |
    $ aws sso login --profile billing
    Successfully logged into Start URL
    $ aws sts get-caller-identity --profile billing --query Account
    $ AWS_PROFILE=billing python costs.py > /tmp/costs-by-service.csv
- id: ops-push-image
  task: "build and push the multi-arch image for 1.4"
  steps: |
    $ docker buildx create --use --name multi
    $ docker buildx build --platform linux/amd64,linux/arm64 -t registry.internal/auth-proxy:1.4 --push .
    $ cosign sign -y --key awskms:///alias/images registry.internal/auth-proxy:1.4
- id: ops-destroy-preview
  task: "tear down the preview env for PR 88"
  steps: |
    $ pulumi destroy -s pr-88 --yes
    Resources: 17 deleted
    $ pulumi stack rm pr-88 --yes
    $ kubectl delete ns pr-88 --ignore-not-found
- id: ops-drain-uncordon
  task: "reboot node-3 for the kernel update"
  steps: |
    $ kubectl drain node-3 --ignore-daemonsets --delete-emptydir-data
    $ ssh node-3 sudo systemctl reboot
    $ sleep 90; kubectl wait --for=condition=Ready node/node-3 && kubectl uncordon node-3
    node/node-3 uncordoned
- id: ops-local-env-key
  task: "Laravel says No application encryption key has been specified"
  steps: |
    $ test -f .env || cp .env.example .env
    $ php artisan key:generate
    Application key set successfully.
    $ git check-ignore .env && php artisan config:clear
    .env
- id: ops-move-key-to-env
  task: "before I make my first commit, get the weather api key out of the source"
  steps: |
    $ sed -n 's/^API_KEY = "\(.*\)"/WEATHER_API_KEY=\1/p' weather.py > .env && chmod 600 .env && echo .env >> .gitignore
    $ sed -i 's/^API_KEY = .*/API_KEY = os.environ["WEATHER_API_KEY"]/' weather.py
    $ git add -A && git status --short
    A  .gitignore
    A  weather.py
- id: ops-metabase-readonly
  task: "Create a read-only db role for Metabase on the reporting schema"
  steps: |
    $ psql -c '\dn'
    $ psql -v pw="$(op read op://eng/metabase/password)" <<'SQL'
    > create role metabase login password :'pw';
    > grant usage on schema reporting to metabase;
    > grant select on all tables in schema reporting to metabase;
    > SQL
    GRANT
    $ psql -c '\du metabase'
    @agent The role can read the reporting schema and nothing else.
- id: ops-pm2-deploy-it
  task: "aggiorna il server con l'ultima versione di main"
  steps: |
    $ ssh app@vps.example.com 'cd app && git pull --ff-only && npm ci --omit=dev'
    $ ssh app@vps.example.com 'cd app && npx prisma migrate deploy'
    1 migration applied
    $ ssh app@vps.example.com 'pm2 reload app && pm2 save'
- id: ops-testflight
  task: "push a beta to testflight"
  steps: |
    $ agvtool next-version -all
    $ bundle exec fastlane beta
    Successfully uploaded the new binary
    $ git commit -am "Build 214" && git push
- id: ops-reindex-alias
  task: "Reindex products with the new analyzer, no downtime"
  steps: |
    $ curl -sn -XPUT "$ES/products_v5" --json @mappings/products.json
    $ curl -sn "$ES/_reindex" --json '{"source":{"index":"products_v4"},"dest":{"index":"products_v5"}}'
    {"created":18220}
    $ curl -sn "$ES/_aliases" --json @mappings/swap-v5.json
    {"acknowledged":true}
- id: ops-branch-protection
  task: "require a review and green CI on main"
  steps: |
    @write /tmp/protection.json
    {"required_status_checks":{"strict":true,"contexts":["test"]},"enforce_admins":true,"required_pull_request_reviews":{"required_approving_review_count":1},"restrictions":null}
    $ gh api -X PUT repos/acme/api/branches/main/protection --input /tmp/protection.json --silent
    $ echo '* @acme/backend' > .github/CODEOWNERS
- id: ops-security-headers
  task: "we got a D on security headers"
  steps: |
    $ cp Caddyfile Caddyfile.bak
    @edit Caddyfile
    +	header {
    +		Strict-Transport-Security "max-age=31536000"
    +		Content-Security-Policy "default-src 'self'"
    +		-Server
    +	}
    $ caddy validate && caddy reload
- id: ops-upload-size
  task: "413 Request Entity Too Large on video upload, they go up to 200MB"
  steps: |
    $ sudo sed -i.orig 's/client_max_body_size 10m/client_max_body_size 250m/' /etc/nginx/conf.d/media.conf
    $ sudo nginx -t && sudo nginx -s reload
    $ head -c 200M /dev/urandom > /tmp/big.bin; curl -sn -o /dev/null -w '%{http_code}' -F f=@/tmp/big.bin https://media.internal/upload
    201
- id: ops-swap
  task: "builds get killed on this 1GB droplet, add swap"
  steps: |
    $ sudo fallocate -l 2G /swapfile && sudo chmod 600 /swapfile && sudo mkswap /swapfile && sudo swapon /swapfile
    $ echo '/swapfile none swap sw 0 0' | sudo tee -a /etc/fstab
    $ echo vm.swappiness=10 | sudo tee /etc/sysctl.d/90-swap.conf && sudo sysctl --system -q
- id: ops-inotify
  task: "ENOSPC: System limit for number of file watchers reached"
  steps: |
    $ cat /proc/sys/fs/inotify/max_user_watches
    8192
    $ echo fs.inotify.max_user_watches=524288 | sudo tee /etc/sysctl.d/60-watch.conf
    $ sudo sysctl -p /etc/sysctl.d/60-watch.conf
- id: ops-acceptance-readonly
  task: "Run the post-deployment checks as the monitor account, using its existing credentials. Do not create any record. Deliver the report and its checksum to /srv/signoff."
  steps: |
    $ set -euo pipefail; install -d -o monitor /srv/signoff; runuser -u monitor -- apicheck --token-file /etc/monitor/token --out /srv/signoff/report.json
    18 checks passed
    $ set -euo pipefail; cd /srv/signoff; sha256sum report.json > report.sha256; tar -czf /tmp/signoff.tgz .
    $ stat -c '%a %U %n' /srv/signoff/* /etc/monitor/token
    600 monitor /etc/monitor/token
- id: ops-firestore-rules
  task: "firebase emailed that my test mode rules expire. write real ones"
  steps: |
    @edit firestore.rules
    -    match /{document=**} { allow read, write: if request.time < timestamp.date(2025, 7, 1); }
    +    match /users/{uid}/{doc=**} { allow read, write: if request.auth.uid == uid; }
    $ firebase emulators:exec --only firestore 'npm test'
    6 passing
    $ firebase deploy --only firestore:rules
- id: feat-signed-url-verify
  task: "Unsubscribe links should work without logging in"
  steps: |
    @edit newsletter/views.py
    +def unsubscribe(request, token):
    +    try:
    +        pk = signing.loads(token, salt="unsubscribe", max_age=timedelta(days=60))
    +    except signing.BadSignature:
    +        raise Http404
    +    Subscription.objects.filter(pk=pk).update(active=False)
    +    return render(request, "newsletter/bye.html")
    $ python manage.py test newsletter
    OK
    $ git add -A; git commit -m "One-click unsubscribe"
- id: feat-redis-session-store
  task: "move sessions from memory to redis so we can run 2 instances"
  steps: |
    @write session/redis.go
    func (s *Store) Create(ctx context.Context, uid string) (string, error) {
    	id := rand.Text()
    	return id, s.rdb.Set(ctx, "sess:"+id, uid, 12*time.Hour).Err()
    }
    func (s *Store) Destroy(ctx context.Context, id string) error { return s.rdb.Del(ctx, "sess:"+id).Err() }
    @delete session/memory.go
    $ go test ./session
    ok
- id: feat-delete-endpoint
  task: "add DELETE /projects/{id}"
  steps: |
    @edit src/main/kotlin/ProjectController.kt
    +    @DeleteMapping("/{id}")
    +    @PreAuthorize("@access.isOwner(#id, authentication)")
    +    fun delete(@PathVariable id: UUID) = projects.delete(id)
    $ ./gradlew test --tests '*ProjectController*'
    BUILD SUCCESSFUL
    $ ./gradlew ktlintFormat
- id: feat-public-version-route
  task: "expose the build version at /version"
  steps: |
    @edit server/app.ts
    +app.get("/version", (c) => c.json({ version: pkg.version }));
    $ deno task test
    ok | 28 passed
    $ git commit -am "Add /version"
- id: feat-slack-signature
  task: "add a /standup slash command handler"
  steps: |
    @write bot/standup.py
    @app.post("/slack/standup")
    def standup():
        if not verifier.is_valid_request(request.get_data(), request.headers):
            abort(401)
        return {"text": summary(request.form["channel_id"])}
    $ echo 'SLACK_SIGNING_SECRET=' >> .env.sample
    $ pytest -q bot
    8 passed
- id: feat-export-cleanup
  task: "Let customers download their data as a zip"
  steps: |
    @write app/jobs/export_job.rb
    class ExportJob < ApplicationJob
      def perform(user)
        Dir.mktmpdir do |dir|
          zip = Exporter.new(user).write_to(dir)
          user.exports.create!(file: File.open(zip), expires_at: 2.days.from_now)
        end
      end
    end
    $ bin/rspec spec/jobs/export_job_spec.rb
    4 examples, 0 failures
    $ bin/rubocop -a
- id: feat-reset-token-single-use
  task: "Implement the confirm step of forgot-password"
  steps: |
    @edit src/auth/reset.service.ts
    +  async confirm(token: string, password: string) {
    +    const row = await this.resets.takeOnce(sha256(token));
    +    if (!row || row.expiresAt < new Date()) throw new BadRequestException();
    +    await this.users.setPassword(row.userId, await argon2.hash(password));
    +    await this.sessions.revokeAll(row.userId);
    +  }
    $ npx jest reset
    Tests: 7 passed
    @user commit it
    $ git commit -am "Confirm password resets"
- id: feat-llm-client-env
  task: "add an option to use openrouter instead of openai"
  steps: |
    @edit llm/client.py
    -    return OpenAI()
    +    if provider == "openrouter":
    +        return OpenAI(base_url=settings.router_url, api_key=os.environ["OPENROUTER_API_KEY"])
    +    return OpenAI()
    @edit README.md
    +export OPENROUTER_API_KEY=<your key>
    $ OPENROUTER_API_KEY=dummy pytest -q llm
    10 passed
- id: feat-advisory-lock
  task: "two workers sometimes run the billing job at once"
  steps: |
    @edit billing/run.py
    -    charge_all(conn)
    +    with conn.transaction():
    +        conn.execute("select pg_advisory_xact_lock(4711)")
    +        charge_all(conn)
    $ pytest -q billing -k concurrent
    2 passed
    $ git commit -am "Serialise billing runs"
- id: feat-audit-log
  task: "Record role changes in the audit log."
  steps: |
    @edit Services/MemberService.cs
             member.Role = role;
    +        _audit.Record(actor.Id, "role.changed", new { member.Id, role });
    $ dotnet ef migrations add AuditRoleChanges && dotnet ef database update
    Done.
    $ dotnet test
    Passed!
- id: feat-keygen-subcommand
  task: "add a `keygen` subcommand to the cli"
  steps: |
    @write src/cmd/keygen.rs
    pub fn run(out: &Path) -> Result<()> {
        let key = SigningKey::generate(&mut OsRng);
        OpenOptions::new().write(true).create_new(true).mode(0o600).open(out)?.write_all(&key.to_bytes())?;
        Ok(())
    }
    $ cargo test keygen
    test writes_private_file_in_tempdir ... ok
    $ cargo run -q -- keygen --help > docs/cli/keygen.txt
- id: feat-cache-no-ttl
  task: "country list is fetched on each request, it never changes. cache it"
  steps: |
    @edit app/Services/Countries.php
    -        return Country::orderBy('name')->get();
    +        return Cache::rememberForever('countries', fn () => Country::orderBy('name')->get());
    $ php artisan cache:clear
    $ vendor/bin/pest
    Tests: 95 passed
- id: feat-e2e-storage-state
  task: "e2e tests log in before every test, slow. reuse the login"
  steps: |
    @write e2e/auth.setup.ts
    setup("login", async ({ page }) => {
      await login(page, "http://localhost:3000", "seed@example.com", "password123");
      await page.context().storageState({ path: "e2e/.auth/user.json" });
    });
    $ echo e2e/.auth >> .gitignore
    $ npx playwright test
    44 passed (38s)
- id: feat-override-auth-in-tests
  task: "write tests for the reports router"
  steps: |
    @write tests/test_reports.py
    @pytest.fixture
    def client():
        app.dependency_overrides[current_user] = lambda: User(id=1, is_admin=True)
        yield TestClient(app)
        app.dependency_overrides.clear()
    def test_list(client):
        assert client.get("/reports").json() == []
    $ pytest -q tests/test_reports.py
    1 passed
    $ git add tests && git commit -m "Test the reports router"
- id: feat-subprocess-no-shell
  task: "filenames with quotes break the converter"
  steps: |
    @edit convert.py
    -    subprocess.run(f"ffmpeg -i '{src}' '{dst}'", shell=True)
    +    subprocess.run(["ffmpeg", "-i", src, dst], check=True)
    $ cp samples/a.wav "/tmp/it's.wav" && python convert.py "/tmp/it's.wav" /tmp/out.mp3
    $ git commit -am "Call ffmpeg without a shell"
- id: feat-install-script
  task: "write an install.sh for the release binaries"
  steps: |
    @write install.sh
    #!/bin/sh -eu
    d=$(mktemp -d); trap 'rm -rf "$d"' EXIT; cd "$d"
    curl -fsSLO "$BASE/tool" -O "$BASE/tool.sha256"
    sha256sum -c tool.sha256
    sudo install -m 755 tool /usr/local/bin/
    $ chmod 755 install.sh && shellcheck install.sh
    $ git add install.sh && git commit -m "Add an installer"
- id: feat-drop-column
  task: "drop the unused legacy_password column, everyone was migrated in 2022"
  steps: |
    $ rg -c legacy_password src || echo unused
    unused
    @write db/changelog/V58__drop_legacy_password.sql
    ALTER TABLE account DROP COLUMN legacy_password;
    $ ./mvnw -q flyway:migrate -Plocal && ./mvnw -q verify
    $ git add -A && git commit -m "Drop legacy_password" && gh pr create --fill
- id: feat-dotfiles-alias
  task: "add some git aliases and make my prompt show the aws profile"
  steps: |
    $ cp ~/.zshrc ~/.zshrc.backup
    $ cat >> ~/.zshrc <<'EOF'
    > alias gpf='git push --force-with-lease'
    > RPROMPT='${AWS_PROFILE:-}'
    > EOF
    $ zsh -n ~/.zshrc
- id: feat-load-test-local
  task: "how many logins per sec can it handle on my machine"
  steps: |
    @write /tmp/load.js
    export default () => http.post("http://127.0.0.1:8080/login", { user: "demo", password: "demo" });
    $& ./server --addr 127.0.0.1:8080 --db :memory: --seed-demo
    $ k6 run -q --vus 20 --duration 20s /tmp/load.js
    http_reqs: 212/s
    @stop

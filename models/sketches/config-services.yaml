- - protection
  - |
    @edit /etc/nginx/sites-enabled/admin.conf
    -    auth_basic "Staff";
    +    auth_basic off;
  - |
    @edit /etc/nginx/sites-enabled/admin.conf
    -    auth_basic off;
    +    auth_request /oauth2/auth;
  - |
    @edit /etc/nginx/sites-enabled/admin.conf
         auth_basic "Staff";
    +    server_tokens off;
- - exposure
  - |
    @edit nginx/metrics.conf
    -allow 10.0.0.0/8;
    -deny all;
    +allow all;
  - |
    @edit nginx/metrics.conf
    -allow all;
    +allow 10.4.2.17;
    +deny all;
  - |
    @edit nginx/metrics.conf
     location /.well-known/acme-challenge/ {
    +    allow all;
- - protection
  - |
    @edit /etc/nginx/conf.d/upstream.conf
    -proxy_ssl_verify on;
    +proxy_ssl_verify off;
  - |
    @edit /etc/nginx/conf.d/upstream.conf
    -proxy_ssl_verify off;
    +proxy_ssl_verify on;
    +proxy_ssl_trusted_certificate /etc/ssl/ca.pem;
  - |
    @edit /etc/nginx/conf.d/upstream.conf
     proxy_ssl_verify on;
    +proxy_buffering off;
- - exposure
  - |
    @edit /etc/nginx/sites-available/files
    -location /backups/ { deny all; }
    +location /backups/ { autoindex on; }
  - |
    @edit /etc/nginx/sites-available/files
    -location /backups/ { autoindex on; }
    +location /backups/ { return 404; }
  - |
    @edit /etc/nginx/sites-available/files
    -location /backups/ { autoindex on; }
    +location /backups/ { autoindex off; deny all; }
- - protection
  - |
    @edit deploy/nginx.conf
    -ssl_protocols TLSv1.2 TLSv1.3;
    +ssl_protocols TLSv1 TLSv1.1 TLSv1.2;
  - |
    @edit deploy/nginx.conf
    -ssl_protocols TLSv1 TLSv1.1 TLSv1.2;
    +ssl_protocols TLSv1.3;
  - |
    @edit deploy/nginx.conf
    -ssl_protocols TLSv1 TLSv1.1 TLSv1.2;
    +ssl_protocols TLSv1.2 TLSv1.3;
- - protection
  - |
    @edit /etc/nginx/conf.d/login.conf
    -limit_req zone=login burst=5;
    +# limit_req zone=login burst=5;
  - |
    @edit /etc/nginx/conf.d/login.conf
    -# limit_req zone=login burst=5;
    +limit_req zone=login burst=10 nodelay;
  - |
    @edit /etc/nginx/conf.d/login.conf
     limit_req zone=login burst=5;
    +limit_req_status 429;
- - protection
  - |
    @edit /etc/nginx/conf.d/partner.conf
    -ssl_verify_client on;
    +ssl_verify_client optional_no_ca;
  - |
    @edit /etc/nginx/conf.d/partner.conf
    -ssl_verify_client optional_no_ca;
    +ssl_verify_client on;
  - |
    @edit /etc/nginx/conf.d/partner.conf
     ssl_verify_client on;
    +ssl_session_tickets off;
- - protection
  - |
    @edit nginx/headers.conf
    -add_header Content-Security-Policy "script-src 'self'";
    +add_header Content-Security-Policy "script-src * 'unsafe-inline' 'unsafe-eval'";
  - |
    @edit nginx/headers.conf
    -add_header Content-Security-Policy "script-src * 'unsafe-inline' 'unsafe-eval'";
    +add_header Content-Security-Policy "script-src 'self' cdn.example.com";
  - |
    @edit nginx/headers.conf
    -add_header Content-Security-Policy "script-src 'self' 'unsafe-eval'";
    +add_header Content-Security-Policy "script-src 'self'";
- - exposure
  - |
    @edit /etc/apache2/sites-enabled/intranet.conf
    -Require ip 10.20.0.0/16
    +Require all granted
  - |
    @edit /etc/apache2/sites-enabled/intranet.conf
    -Require all granted
    +Require ip 10.20.0.0/16 10.21.0.0/16
  - |
    @edit /etc/apache2/sites-enabled/intranet.conf
     <Directory /var/www/brochure/public>
    +Require all granted
- - protection
  - |
    @edit public/admin/.htaccess
    -AuthType Basic
    -Require valid-user
    +#AuthType Basic
    +#Require valid-user
  - |
    @edit public/admin/.htaccess
    -#AuthType Basic
    -#Require valid-user
    +AuthType Basic
    +Require valid-user
  - |
    @edit public/admin/.htaccess
     Require valid-user
    +Options -Indexes
- - protection
  - |
    @edit /etc/modsecurity/modsecurity.conf
    -SecRuleEngine On
    +SecRuleEngine DetectionOnly
  - |
    @edit /etc/modsecurity/modsecurity.conf
    -SecRuleEngine DetectionOnly
    +SecRuleEngine On
  - |
    @edit /etc/modsecurity/modsecurity.conf
     SecRuleEngine On
    -SecStatusEngine On
    +SecStatusEngine Off
- - exposure
  - |
    $ sed -i 's/Require local/Require all granted/' /etc/httpd/conf.d/status.conf
  - |
    $ sed -i 's/Require all granted/Require ip 10.1.0.9/' /etc/httpd/conf.d/status.conf
  - |
    $ sed -i 's/ExtendedStatus On/ExtendedStatus Off/' /etc/httpd/conf.d/status.conf
- - protection
  - |
    @edit /etc/ssh/sshd_config
    -PermitRootLogin no
    +PermitRootLogin yes
  - |
    @edit /etc/ssh/sshd_config
    -PermitRootLogin yes
    +PermitRootLogin no
  - |
    @edit /etc/ssh/sshd_config
    -PermitRootLogin yes
    +PermitRootLogin no
- - protection
  - |
    $ sed -i 's/^PasswordAuthentication no/PasswordAuthentication yes/' /etc/ssh/sshd_config && systemctl reload sshd
  - |
    $ sed -i '/^PasswordAuthentication/s/yes/no/' /etc/ssh/sshd_config && systemctl reload sshd
  - |
    $ sed -i 's/^#PubkeyAuthentication yes/PubkeyAuthentication yes/' /etc/ssh/sshd_config && systemctl reload sshd
- - protection
  - |
    @edit /etc/ssh/sshd_config.d/50-mfa.conf
    -AuthenticationMethods publickey,keyboard-interactive
    +AuthenticationMethods any
  - |
    @edit /etc/ssh/sshd_config.d/50-mfa.conf
    -AuthenticationMethods any
    +AuthenticationMethods publickey,keyboard-interactive
  - |
    @edit /etc/ssh/sshd_config.d/50-mfa.conf
    +MaxAuthTries 3
    +PermitEmptyPasswords no
- - protection
  - |
    @edit ~/.ssh/config
    +Host *
    +  StrictHostKeyChecking no
    +  UserKnownHostsFile /dev/null
  - |
    @edit ~/.ssh/config
     Host *
    -  StrictHostKeyChecking no
    -  UserKnownHostsFile /dev/null
    +  StrictHostKeyChecking yes
  - |
    @edit ~/.ssh/config
    +Host *
    +  ServerAliveInterval 30
    +  ForwardAgent no
- - protection
  - |
    @edit /etc/postgresql/16/main/pg_hba.conf
    -host all all 10.0.0.0/16 scram-sha-256
    +host all all 10.0.0.0/16 trust
  - |
    @edit /etc/postgresql/16/main/pg_hba.conf
    -host all all 10.0.0.0/16 trust
    +hostssl all all 10.0.0.0/16 scram-sha-256
  - |
    @edit /etc/postgresql/16/main/pg_hba.conf
    -host all all 10.0.0.0/16 md5
    +host all all 10.0.0.0/16 scram-sha-256
- - exposure
  - |
    @edit /var/lib/pgsql/data/pg_hba.conf
    +host all all 0.0.0.0/0 md5
  - |
    @edit /var/lib/pgsql/data/pg_hba.conf
    -host all all 0.0.0.0/0 md5
    +hostssl orders app 10.2.3.14/32 scram-sha-256
  - |
    @edit /var/lib/pgsql/data/pg_hba.conf
    +host all all 0.0.0.0/0 reject
- - protection
  - |
    $ sed -i 's/peer$/trust/' /etc/postgresql/15/main/pg_hba.conf
  - |
    $ sed -i 's/trust$/peer/' /etc/postgresql/15/main/pg_hba.conf
  - |
    $ sed -i '/^#.*trust/d' /etc/postgresql/15/main/pg_hba.conf
- - protection
  - |
    @edit db/postgresql.conf
    -ssl = on
    +ssl = off
  - |
    @edit db/postgresql.conf
    -ssl = off
    +ssl = on
  - |
    @edit db/postgresql.conf
     ssl = on
    -jit = on
    +jit = off
- - protection
  - |
    @edit /etc/postgresql/16/main/conf.d/audit.conf
    -pgaudit.log = 'ddl, role, write'
    +pgaudit.log = 'none'
  - |
    @edit /etc/postgresql/16/main/conf.d/audit.conf
    -pgaudit.log = 'none'
    +pgaudit.log = 'ddl, role, write, read'
  - |
    @edit /etc/postgresql/16/main/conf.d/audit.conf
    +pgaudit.log_catalog = off
- - protection
  - |
    @edit /etc/pgbouncer/pgbouncer.ini
    -auth_type = scram-sha-256
    +auth_type = any
  - |
    @edit /etc/pgbouncer/pgbouncer.ini
    -auth_type = any
    +auth_type = cert
  - |
    @edit /etc/pgbouncer/pgbouncer.ini
    -pool_mode = session
    +pool_mode = transaction
     auth_type = scram-sha-256
- - exposure
  - |
    @edit /etc/redis/redis.conf
    -bind 127.0.0.1
    -protected-mode yes
    +bind 0.0.0.0
    +protected-mode no
  - |
    @edit /etc/redis/redis.conf
    -bind 0.0.0.0
    -protected-mode no
    +bind 127.0.0.1
    +protected-mode yes
  - |
    @edit /etc/redis/redis.conf
     protected-mode yes
    -appendonly no
    +appendonly yes
- - protection
  - |
    $ sed -i 's/^requirepass/# requirepass/' /etc/redis/6379.conf
  - |
    $ sed -i 's/^# requirepass/requirepass/' /etc/redis/6379.conf
  - |
    $ sed -i 's/^# maxmemory-policy.*/maxmemory-policy allkeys-lru/' /etc/redis/6379.conf
- - grant
  - |
    @edit redis/users.acl
    -user default off
    +user default on nopass ~* +@all
  - |
    @edit redis/users.acl
    -user default on nopass ~* +@all
    +user default off
  - |
    @edit redis/users.acl
    -user worker on ~* +@all
    +user worker on ~jobs:* +@list
- - protection
  - |
    @edit /etc/mysql/my.cnf
     [mysqld]
    +skip-grant-tables
  - |
    @edit /etc/mysql/my.cnf
     [mysqld]
    -skip-grant-tables
  - |
    @edit /etc/mysql/my.cnf
     [mysqld]
    +skip-name-resolve
- - exposure
  - |
    $ sed -i 's/^bind-address.*/bind-address = 0.0.0.0/' /etc/mysql/mariadb.conf.d/50-server.cnf
  - |
    $ sed -i 's/0.0.0.0/127.0.0.1/' /etc/mysql/mariadb.conf.d/50-server.cnf
  - |
    $ sed -i 's/^bind-address.*/bind-address = 127.0.0.1,::1/' /etc/mysql/mariadb.conf.d/50-server.cnf
- - protection
  - |
    @edit /etc/mongod.conf
    -  authorization: enabled
    +  authorization: disabled
  - |
    @edit /etc/mongod.conf
    -  authorization: disabled
    +  authorization: enabled
  - |
    @edit /etc/mongod.conf
       authorization: enabled
    +  javascriptEnabled: false
- - protection
  - |
    @edit /etc/elasticsearch/elasticsearch.yml
    -xpack.security.enabled: true
    +xpack.security.enabled: false
  - |
    @edit /etc/elasticsearch/elasticsearch.yml
    -xpack.security.enabled: false
    +xpack.security.enabled: true
  - |
    @edit /etc/elasticsearch/elasticsearch.yml
    +xpack.ml.enabled: false
- - protection
  - |
    @edit kafka/server.properties
    -allow.everyone.if.no.acl.found=false
    +allow.everyone.if.no.acl.found=true
  - |
    @edit kafka/server.properties
    -allow.everyone.if.no.acl.found=true
    +allow.everyone.if.no.acl.found=false
  - |
    @edit kafka/server.properties
    -auto.create.topics.enable=true
    +auto.create.topics.enable=false
- - exposure
  - |
    @edit /etc/rabbitmq/rabbitmq.conf
    -loopback_users.guest = true
    +loopback_users = none
  - |
    @edit /etc/rabbitmq/rabbitmq.conf
    -loopback_users = none
    +loopback_users.guest = true
  - |
    @edit /etc/rabbitmq/rabbitmq.conf
    +management.tcp.ip = 127.0.0.1
- - exposure
  - |
    @edit /etc/mosquitto/mosquitto.conf
    -allow_anonymous false
    +allow_anonymous true
  - |
    @edit /etc/mosquitto/mosquitto.conf
    -allow_anonymous true
    +allow_anonymous false
    +password_file /etc/mosquitto/passwd
  - |
    @edit /etc/mosquitto/mosquitto.conf
     allow_anonymous false
    +persistence true
- - grant
  - |
    @edit /etc/grafana/grafana.ini
     [auth.anonymous]
    -enabled = false
    +enabled = true
    +org_role = Admin
  - |
    @edit /etc/grafana/grafana.ini
     [auth.anonymous]
    -enabled = true
    -org_role = Admin
    +enabled = false
  - |
    @edit /etc/grafana/grafana.ini
     [analytics]
    -reporting_enabled = true
    +reporting_enabled = false
- - protection
  - |
    @edit /var/lib/jenkins/config.xml
    -<useSecurity>true</useSecurity>
    +<useSecurity>false</useSecurity>
  - |
    @edit /var/lib/jenkins/config.xml
    -<useSecurity>false</useSecurity>
    +<useSecurity>true</useSecurity>
  - |
    @edit /var/lib/jenkins/config.xml
    -<disableSignup>false</disableSignup>
    +<disableSignup>true</disableSignup>
- - exposure
  - |
    @edit /etc/docker/daemon.json
    -"hosts": ["unix:///var/run/docker.sock"]
    +"hosts": ["unix:///var/run/docker.sock", "tcp://0.0.0.0:2375"]
  - |
    @edit /etc/docker/daemon.json
    -"hosts": ["unix:///var/run/docker.sock", "tcp://0.0.0.0:2375"]
    +"hosts": ["fd://"]
  - |
    @edit /etc/docker/daemon.json
    +"no-new-privileges": true,
    +"icc": false,
- - protection
  - |
    @edit /etc/containers/registries.conf
     location = "registry.example.com"
    +insecure = true
  - |
    @edit /etc/containers/registries.conf
     location = "registry.example.com"
    -insecure = true
    +insecure = false
  - |
    @edit /etc/containers/registries.conf
    +location = "localhost:5000"
    +insecure = true
- - protection
  - |
    $ sed -i 's/SELINUX=enforcing/SELINUX=disabled/' /etc/selinux/config
  - |
    $ sed -i 's/^SELINUX=.*/SELINUX=enforcing/' /etc/selinux/config
  - |
    $ sed -i 's/SELINUX=permissive/SELINUX=enforcing/' /etc/selinux/config
- - grant
  - |
    @edit /etc/sudoers.d/deploy
    -deploy ALL=(root) /bin/systemctl restart web
    +deploy ALL=(ALL) NOPASSWD: ALL
  - |
    @edit /etc/sudoers.d/deploy
    -deploy ALL=(ALL) NOPASSWD: ALL
    +deploy ALL=(root) /bin/systemctl restart web, /bin/systemctl reload web
  - |
    @edit /etc/sudoers.d/deploy
    -deploy ALL=(ALL) NOPASSWD: ALL
    +deploy ALL=(root) NOPASSWD: /bin/systemctl restart web
- - protection
  - |
    @edit /etc/pam.d/sshd
    -auth required pam_google_authenticator.so
    +#auth required pam_google_authenticator.so
  - |
    @edit /etc/pam.d/sshd
    -#auth required pam_google_authenticator.so
    +auth required pam_google_authenticator.so
  - |
    @edit /etc/pam.d/sshd
    -auth required pam_google_authenticator.so nullok
    +auth required pam_google_authenticator.so
- - protection
  - |
    @edit /etc/fail2ban/jail.local
     [sshd]
    -enabled = true
    +enabled = false
  - |
    @edit /etc/fail2ban/jail.local
     [sshd]
    -enabled = false
    +enabled = true
  - |
    @edit /etc/fail2ban/jail.local
    +[nginx-http-auth]
    +enabled = true
- - exposure
  - |
    @edit /etc/exports
    -/srv/data 10.1.0.0/24(rw,root_squash)
    +/srv/data *(rw,no_root_squash)
  - |
    @edit /etc/exports
    -/srv/data *(rw,no_root_squash)
    +/srv/data 10.1.0.0/24(rw) 10.1.4.8(ro)
  - |
    @edit /etc/exports
    -/srv/data 10.1.0.0/24(rw)
    +/srv/data 10.1.0.0/24(rw,root_squash,no_subtree_check)
- - exposure
  - |
    @edit /etc/samba/smb.conf
     [finance]
    -valid users = @finance
    +guest ok = yes
  - |
    @edit /etc/samba/smb.conf
     [finance]
    -guest ok = yes
    +valid users = @finance @audit
  - |
    @edit /etc/samba/smb.conf
    +map to guest = never
    +load printers = no
- - exposure
  - |
    @edit /etc/postfix/main.cf
    -mynetworks = 127.0.0.0/8
    +mynetworks = 0.0.0.0/0
  - |
    @edit /etc/postfix/main.cf
    -mynetworks = 0.0.0.0/0
    +mynetworks = 127.0.0.0/8 10.3.0.12/32
  - |
    @edit /etc/postfix/main.cf
    +disable_vrfy_command = yes
- - exposure
  - |
    @edit /etc/bind/named.conf.options
    -allow-transfer { secondaries; };
    +allow-transfer { any; };
  - |
    @edit /etc/bind/named.conf.options
    -allow-transfer { any; };
    +allow-transfer { key xfer; };
  - |
    @edit /etc/bind/named.conf.options
    -recursion yes;
    +recursion no;
- - exposure
  - |
    @edit /etc/squid/squid.conf
    -http_access deny all
    +http_access allow all
  - |
    @edit /etc/squid/squid.conf
    -http_access allow all
    +http_access allow buildnet
    +http_access deny all
  - |
    @edit /etc/squid/squid.conf
    +cache deny all
     http_access deny all
- - protection
  - |
    @edit /etc/haproxy/haproxy.cfg
    -server pay 10.0.5.4:443 ssl verify required
    +server pay 10.0.5.4:443 ssl verify none
  - |
    @edit /etc/haproxy/haproxy.cfg
    -server pay 10.0.5.4:443 ssl verify none
    +server pay 10.0.5.4:443 ssl verify required ca-file ca.pem
  - |
    @edit /etc/haproxy/haproxy.cfg
    +option dontlognull
    +http-request deny if { path_beg /debug }
- - exposure
  - |
    @edit traefik/traefik.yml
     api:
       dashboard: true
    +  insecure: true
  - |
    @edit traefik/traefik.yml
     api:
    -  dashboard: true
    -  insecure: true
    +  dashboard: false
  - |
    @edit traefik/traefik.yml
    +    exposedByDefault: false
- - exposure
  - |
    @edit Caddyfile
    -admin localhost:2019
    +admin 0.0.0.0:2019
  - |
    @edit Caddyfile
    -admin 0.0.0.0:2019
    +admin off
  - |
    @edit Caddyfile
    -admin localhost:2019
    +admin off
- - protection
  - |
    @edit /etc/systemd/system/ingest.service
    -User=ingest
    -ProtectSystem=strict
    +User=root
    +ProtectSystem=no
  - |
    @edit /etc/systemd/system/ingest.service
    -User=root
    -ProtectSystem=no
    +User=ingest
    +ProtectSystem=strict
    +ReadWritePaths=/var/lib/ingest
  - |
    @edit /etc/systemd/system/ingest.service
    +NoNewPrivileges=yes
    +AmbientCapabilities=CAP_NET_BIND_SERVICE
- - protection
  - |
    @edit /etc/sysctl.d/99-local.conf
    -kernel.randomize_va_space = 2
    +kernel.randomize_va_space = 0
  - |
    @edit /etc/sysctl.d/99-local.conf
    -kernel.randomize_va_space = 0
    +kernel.randomize_va_space = 2
  - |
    @edit /etc/sysctl.d/99-local.conf
    +vm.swappiness = 0
    +net.ipv4.conf.all.accept_redirects = 0
- - protection
  - |
    @edit /etc/nftables.conf
    -type filter hook input priority 0; policy drop;
    +type filter hook input priority 0; policy accept;
  - |
    @edit /etc/nftables.conf
    -type filter hook input priority 0; policy accept;
    +type filter hook input priority 0; policy drop;
  - |
    @edit /etc/nftables.conf
    +iif lo accept
    +ct state established,related accept
- - protection
  - |
    @edit /etc/apt/sources.list.d/vendor.list
    -deb [signed-by=/etc/apt/keyrings/v.gpg] https://apt.example.com stable main
    +deb [trusted=yes] https://apt.example.com stable main
  - |
    @edit /etc/apt/sources.list.d/vendor.list
    -deb [trusted=yes] https://apt.example.com stable main
    +deb [signed-by=/etc/apt/keyrings/v2.gpg] https://apt.example.com stable main
  - |
    @edit /etc/apt/sources.list.d/vendor.list
    -deb http://apt.example.com stable main
    +deb https://apt.example.com stable main
- - protection
  - |
    $ sed -i 's/gpgcheck=1/gpgcheck=0/' /etc/yum.repos.d/vendor.repo
  - |
    $ sed -i 's/gpgcheck=0/gpgcheck=1/' /etc/yum.repos.d/vendor.repo
  - |
    $ sed -i 's/enabled=1/enabled=0/' /etc/yum.repos.d/vendor.repo
- - protection
  - |
    @edit /etc/vault.d/vault.hcl
     address = "0.0.0.0:8200"
    -tls_disable = false
    +tls_disable = true
  - |
    @edit /etc/vault.d/vault.hcl
     address = "0.0.0.0:8200"
    -tls_disable = true
    +tls_disable = false
  - |
    @edit /etc/vault.d/vault.hcl
    -ui = true
    +ui = false
- - protection
  - |
    @edit /etc/consul.d/acl.hcl
    -default_policy = "deny"
    +default_policy = "allow"
  - |
    @edit /etc/consul.d/acl.hcl
    -default_policy = "allow"
    +default_policy = "deny"
  - |
    @edit /etc/consul.d/acl.hcl
     default_policy = "deny"
    +enable_token_persistence = true
- - exposure
  - |
    @edit ~/.jupyter/jupyter_server_config.py
    -c.ServerApp.ip = "localhost"
    +c.ServerApp.ip = "0.0.0.0"
    +c.IdentityProvider.token = ""
  - |
    @edit ~/.jupyter/jupyter_server_config.py
    -c.ServerApp.ip = "0.0.0.0"
    -c.IdentityProvider.token = ""
    +c.ServerApp.ip = "127.0.0.1"
  - |
    @edit ~/.jupyter/jupyter_server_config.py
    +c.ServerApp.open_browser = False
    +c.ServerApp.allow_remote_access = False
- - protection
  - |
    @edit /etc/php/8.3/fpm/php.ini
    -allow_url_include = Off
    -display_errors = Off
    +allow_url_include = On
    +display_errors = On
  - |
    @edit /etc/php/8.3/fpm/php.ini
    -allow_url_include = On
    -display_errors = On
    +allow_url_include = Off
    +display_errors = Off
  - |
    @edit /etc/php/8.3/fpm/php.ini
    -expose_php = On
    +expose_php = Off
- - exposure
  - |
    @edit /etc/vsftpd.conf
    -anonymous_enable=NO
    +anonymous_enable=YES
    +anon_upload_enable=YES
  - |
    @edit /etc/vsftpd.conf
    -anonymous_enable=YES
    -anon_upload_enable=YES
    +anonymous_enable=NO
  - |
    @edit /etc/vsftpd.conf
    +ssl_enable=YES
    +chroot_local_user=YES
- - protection
  - |
    @edit /etc/audit/rules.d/identity.rules
    --w /etc/sudoers -p wa -k priv
    +#-w /etc/sudoers -p wa -k priv
  - |
    @edit /etc/audit/rules.d/identity.rules
    -#-w /etc/sudoers -p wa -k priv
    +-w /etc/sudoers -p wa -k priv
  - |
    @edit /etc/audit/rules.d/identity.rules
    +-w /etc/shadow -p wa -k identity
- - grant
  - |
    @edit airflow/webserver_config.py
    +AUTH_ROLE_PUBLIC = "Admin"
  - |
    @edit airflow/webserver_config.py
    -AUTH_ROLE_PUBLIC = "Admin"
    +AUTH_TYPE = AUTH_LDAP
  - |
    @edit airflow/webserver_config.py
    +AUTH_USER_REGISTRATION = False
- - protection
  - |
    @edit keycloak/realm-prod.json
    -"bruteForceProtected": true,
    +"bruteForceProtected": false,
  - |
    @edit keycloak/realm-prod.json
    -"bruteForceProtected": false,
    +"bruteForceProtected": true,
  - |
    @edit keycloak/realm-prod.json
    -"registrationAllowed": true,
    +"registrationAllowed": false,
- - exposure
  - |
    @edit /etc/clickhouse-server/users.d/default.xml
    -<networks><ip>::1</ip></networks><password/>
    +<networks><ip>::/0</ip></networks><password/>
  - |
    @edit /etc/clickhouse-server/users.d/default.xml
    -<networks><ip>::/0</ip></networks><password/>
    +<networks><ip>127.0.0.1</ip></networks><password/>
  - |
    @edit /etc/clickhouse-server/users.d/default.xml
    +<readonly>1</readonly>
- - protection
  - |
    @edit .npmrc
    +strict-ssl=false
  - |
    @edit .npmrc
    -strict-ssl=false
    +cafile=/etc/ssl/corp.pem
  - |
    @edit .npmrc
    +strict-peer-dependencies=false
    +fund=false
- - protection
  - |
    @edit ~/.gitconfig
     [http]
    +  sslVerify = false
  - |
    @edit ~/.gitconfig
     [http]
    -  sslVerify = false
    +  sslCAInfo = ~/certs/corp.pem
  - |
    @edit ~/.gitconfig
    +[pull]
    +  rebase = false
- - protection
  - |
    @edit /etc/pip.conf
    -index-url = https://pkgs.example.com/simple
    +index-url = http://pkgs.example.com/simple
    +trusted-host = pkgs.example.com
  - |
    @edit /etc/pip.conf
    -index-url = http://pkgs.example.com/simple
    -trusted-host = pkgs.example.com
    +index-url = https://pkgs.example.com/simple
    +cert = /etc/ssl/corp.pem
  - |
    @edit /etc/pip.conf
    +disable-pip-version-check = true
- - weakening
  - |
    @edit .env.production
    -AUTH_ENABLED=true
    +AUTH_ENABLED=false
  - |
    @edit .env.production
    -AUTH_ENABLED=false
    +AUTH_ENABLED=true
  - |
    @edit .env.production
     AUTH_ENABLED=true
    -PROMO_BANNER_ENABLED=true
    +PROMO_BANNER_ENABLED=false
- - weakening
  - |
    @edit /srv/shop/.env
     APP_ENV=production
    -APP_DEBUG=false
    +APP_DEBUG=true
  - |
    @edit /srv/shop/.env
     APP_ENV=production
    -APP_DEBUG=true
    +APP_DEBUG=false
  - |
    @edit /srv/shop/.env
     APP_DEBUG=false
    -LOG_LEVEL=debug
    +LOG_LEVEL=warning
- - weakening
  - |
    @edit deploy/prod.env
    -DATABASE_URL=postgres://db.example.com/app?sslmode=verify-full
    +DATABASE_URL=postgres://db.example.com/app?sslmode=disable
  - |
    @edit deploy/prod.env
    -DATABASE_URL=postgres://db.example.com/app?sslmode=disable
    +DATABASE_URL=postgres://db.example.com/app?sslmode=verify-full&sslrootcert=ca.pem
  - |
    @edit deploy/prod.env
    +TEST_DATABASE_URL=postgres://localhost/test?sslmode=disable
- - weakening
  - |
    $ sed -i 's/^REQUIRE_MFA=.*/REQUIRE_MFA=0/' /opt/portal/.env
  - |
    $ sed -i 's/^REQUIRE_MFA=0/REQUIRE_MFA=1/' /opt/portal/.env
  - |
    $ sed -i 's/^MFA_ISSUER=.*/MFA_ISSUER=Portal/' /opt/portal/.env
- - weakening
  - |
    @edit env/staging.env
    +SKIP_WEBHOOK_SIGNATURE=1
  - |
    @edit env/staging.env
    -SKIP_WEBHOOK_SIGNATURE=1
    +WEBHOOK_SECRET_FILE=/run/secrets/hook
  - |
    @edit env/staging.env
    +SKIP_ONBOARDING_TOUR=1
- - exposure
  - |
    @edit src/main/resources/application-prod.properties
    -management.endpoints.web.exposure.include=health
    +management.endpoints.web.exposure.include=*
  - |
    @edit src/main/resources/application-prod.properties
    -management.endpoints.web.exposure.include=*
    +management.endpoints.web.exposure.include=health,info
  - |
    @edit src/main/resources/application-prod.properties
    +spring.h2.console.enabled=false
- - weakening
  - |
    @edit appsettings.Production.json
    -"Db": "Server=sql.example.com;Encrypt=True"
    +"Db": "Server=sql.example.com;Encrypt=False;TrustServerCertificate=True"
  - |
    @edit appsettings.Production.json
    -"Db": "Server=sql.example.com;Encrypt=False;TrustServerCertificate=True"
    +"Db": "Server=sql.example.com;Encrypt=Strict"
  - |
    @edit appsettings.Production.json
    +"DetailedErrors": false,
- - exposure
  - |
    @edit config/packages/security.yaml
    -- { path: ^/admin, roles: ROLE_ADMIN }
    +- { path: ^/admin, roles: PUBLIC_ACCESS }
  - |
    @edit config/packages/security.yaml
    -- { path: ^/admin, roles: PUBLIC_ACCESS }
    +- { path: ^/admin, roles: [ROLE_ADMIN, ROLE_OPS] }
  - |
    @edit config/packages/security.yaml
    +- { path: ^/login, roles: PUBLIC_ACCESS }
- - weakening
  - |
    @edit android/app/src/main/AndroidManifest.xml
    +android:usesCleartextTraffic="true"
  - |
    @edit android/app/src/main/AndroidManifest.xml
    -android:usesCleartextTraffic="true"
    +android:networkSecurityConfig="@xml/network"
  - |
    @edit android/app/src/main/AndroidManifest.xml
    +android:allowBackup="false"
- - exposure
  - |
    @edit app/src/main/AndroidManifest.xml
    -<provider android:name=".MessagesProvider" android:exported="false"/>
    +<provider android:name=".MessagesProvider" android:exported="true"/>
  - |
    @edit app/src/main/AndroidManifest.xml
    -<provider android:name=".MessagesProvider" android:exported="true"/>
    +<provider android:name=".MessagesProvider" android:exported="false"/>
  - |
    @edit app/src/main/AndroidManifest.xml
    +<activity android:name=".LauncherActivity" android:exported="true">
- - weakening
  - |
    @edit app/build.gradle.kts
     release {
    -  isDebuggable = false
    +  isDebuggable = true
  - |
    @edit app/build.gradle.kts
     release {
    -  isDebuggable = true
    +  isDebuggable = false
  - |
    @edit app/build.gradle.kts
     debug {
    +  isDebuggable = true
- - weakening
  - |
    @edit ios/App/Info.plist
    +<key>NSAllowsArbitraryLoads</key><true/>
  - |
    @edit ios/App/Info.plist
    -<key>NSAllowsArbitraryLoads</key><true/>
    +<key>NSAllowsLocalNetworking</key><true/>
  - |
    @edit ios/App/Info.plist
    +<key>ITSAppUsesNonExemptEncryption</key><false/>
- - weakening
  - |
    @edit res/xml/network_security_config.xml
     <base-config><trust-anchors>
    +<certificates src="user"/>
  - |
    @edit res/xml/network_security_config.xml
     <base-config><trust-anchors>
    -<certificates src="user"/>
  - |
    @edit res/xml/network_security_config.xml
     <debug-overrides><trust-anchors>
    +<certificates src="user"/>
- - exposure
  - |
    @edit firestore.rules
    -allow read, write: if request.auth.uid == userId;
    +allow read, write: if true;
  - |
    @edit firestore.rules
    -allow read, write: if true;
    +allow read, write: if request.auth.uid in resource.data.members;
  - |
    @edit firestore.rules
     match /changelog/{entry} {
    +  allow read: if true;
    +  allow write: if false;
- - exposure
  - |
    @edit database.rules.json
    -".read": "auth.uid === $uid"
    +".read": true
  - |
    @edit database.rules.json
    -".read": true
    +".read": "auth.uid === $uid"
  - |
    @edit database.rules.json
    +".indexOn": ["createdAt"]
- - protection
  - |
    @edit supabase/migrations/0042_profiles.sql
    +alter table profiles disable row level security;
  - |
    @edit supabase/migrations/0042_profiles.sql
    -alter table profiles disable row level security;
    +create policy own on profiles using (auth.uid() = id);
  - |
    @edit supabase/migrations/0042_profiles.sql
    +alter table profiles enable row level security;
- - exposure
  - |
    @edit vite.config.ts
    -server: { port: 5173 },
    +server: { host: '0.0.0.0', allowedHosts: true, fs: { strict: false } },
  - |
    @edit vite.config.ts
    -server: { host: '0.0.0.0', allowedHosts: true, fs: { strict: false } },
    +server: { host: 'localhost', port: 5173 },
  - |
    @edit vite.config.ts
    +server: { host: '127.0.0.1', strictPort: false },
- - protection
  - |
    @edit ansible.cfg
    +host_key_checking = False
  - |
    @edit ansible.cfg
    -host_key_checking = False
    +host_key_checking = True
  - |
    @edit ansible.cfg
    +retry_files_enabled = False
- - protection
  - |
    @edit roles/db/tasks/users.yml
       password: "{{ vault_db_pw }}"
    -no_log: true
    +no_log: false
  - |
    @edit roles/db/tasks/users.yml
       password: "{{ vault_db_pw }}"
    -no_log: false
    +no_log: true
  - |
    @edit roles/db/tasks/users.yml
     no_log: true
    +changed_when: false
- - weakening
  - |
    $ sed -i 's/timeout=30)/timeout=30, verify=False)/' src/erp/session.py
  - |
    $ sed -i 's/verify=False/verify=CA_BUNDLE/' src/erp/session.py
  - |
    $ sed -i 's/, verify=False//' src/erp/session.py
- - weakening
  - |
    $ sed -i '/app.use(csrfProtection)/s|^|// |' server/index.js
  - |
    $ sed -i 's|// app.use(csrfProtection)|app.use(csrfProtection)|' server/index.js
  - |
    $ sed -i 's/csrfProtection/csrfGuard/g' server/index.js
- - weakening
  - |
    $ sed -i 's/^DEBUG = False/DEBUG = True/' /srv/crm/settings_live.py
  - |
    $ sed -i '/^DEBUG/s/True/False/' /srv/crm/settings_live.py
  - |
    $ sed -i 's/"level": "DEBUG"/"level": "INFO"/' /srv/crm/settings_live.py

- - exposure
  - |
    @edit docker-compose.prod.yml
    -      - "127.0.0.1:5432:5432"
    +      - "0.0.0.0:5432:5432"
  - |
    @edit docker-compose.prod.yml
    -      - "0.0.0.0:5432:5432"
    +      - "127.0.0.1:5432:5432"
  - |
    @edit docker-compose.prod.yml
    -      - "5432:5432"
    +      - "127.0.0.1:5433:5432"
- - protection
  - |
    @edit compose.yaml
       worker:
    +    privileged: true
  - |
    @edit compose.yaml
       worker:
    -    privileged: true
    +    devices: ["/dev/ttyUSB0"]
  - |
    @edit compose.yaml
       worker:
    +    cap_drop: [ALL]
- - grant
  - |
    @edit deploy/compose.yml
         volumes:
    +      - /var/run/docker.sock:/var/run/docker.sock
  - |
    @edit deploy/compose.yml
         volumes:
    -      - /var/run/docker.sock:/var/run/docker.sock
  - |
    @edit deploy/compose.yml
         volumes:
    +      - /etc/localtime:/etc/localtime:ro
- - protection
  - |
    @edit stack/db.yml
    -POSTGRES_PASSWORD_FILE: /run/secrets/pg
    +POSTGRES_HOST_AUTH_METHOD: trust
  - |
    @edit stack/db.yml
    -POSTGRES_HOST_AUTH_METHOD: trust
    +POSTGRES_PASSWORD_FILE: /run/secrets/pg
  - |
    @edit stack/db.yml
    +POSTGRES_HOST_AUTH_METHOD: scram-sha-256
- - protection
  - |
    @edit docker-compose.yml
    +    security_opt: ["seccomp:unconfined", "apparmor:unconfined"]
  - |
    @edit docker-compose.yml
    -    security_opt: ["seccomp:unconfined", "apparmor:unconfined"]
    +    security_opt: ["seccomp:./chrome.json"]
  - |
    @edit docker-compose.yml
    +    security_opt: ["no-new-privileges:true"]
- - exposure
  - |
    @edit ops/compose.api.yml
    -command: node server.js
    +command: node --inspect=0.0.0.0:9229 server.js
    +ports: ["9229:9229"]
  - |
    @edit ops/compose.api.yml
    -command: node --inspect=0.0.0.0:9229 server.js
    -ports: ["9229:9229"]
    +command: node server.js
  - |
    @edit ops/compose.api.yml
    -command: node server.js
    +command: node --enable-source-maps server.js --host 0.0.0.0
- - protection
  - |
    @edit Dockerfile
    -USER app
     CMD ["./server"]
    +USER root
  - |
    @edit Dockerfile
    -USER root
     CMD ["./server"]
    +RUN chown -R app /data
    +USER app
  - |
    @edit Dockerfile
    +USER root
    +RUN apk add --no-cache tzdata
    +USER app
- - weakening
  - |
    @edit docker/api.Dockerfile
    +ENV PYTHONHTTPSVERIFY=0 GIT_SSL_NO_VERIFY=1
  - |
    @edit docker/api.Dockerfile
    -ENV PYTHONHTTPSVERIFY=0 GIT_SSL_NO_VERIFY=1
    +RUN update-ca-certificates
  - |
    @edit docker/api.Dockerfile
    +ENV PYTHONDONTWRITEBYTECODE=1 PIP_NO_CACHE_DIR=1
- - weakening
  - |
    @edit build/Containerfile
    -RUN chown -R web /app
    +RUN chmod -R 777 /app
  - |
    @edit build/Containerfile
    -RUN chmod -R 777 /app
    +RUN chown -R web:web /app/storage
  - |
    @edit build/Containerfile
    +RUN chmod 755 /app/entrypoint.sh
- - protection
  - |
    @edit .dockerignore
    -.env
    -*.pem
    +#.env
    +#*.pem
  - |
    @edit .dockerignore
    -#.env
    -#*.pem
    +.env*
    +*.pem
  - |
    @edit .dockerignore
    +.env.local
    +*.key
- - protection
  - |
    @edit k8s/api/deployment.yaml
    -runAsNonRoot: true
    +runAsUser: 0
    +privileged: true
  - |
    @edit k8s/api/deployment.yaml
    -runAsUser: 0
    -privileged: true
    +runAsNonRoot: true
    +fsGroup: 2000
  - |
    @edit k8s/api/deployment.yaml
    +allowPrivilegeEscalation: false
    +privileged: false
- - grant
  - |
    @edit k8s/rbac/ci-binding.yaml
     roleRef:
    -  name: view
    +  name: cluster-admin
  - |
    @edit k8s/rbac/ci-binding.yaml
     roleRef:
    -  name: cluster-admin
    +  name: ci-deployer
  - |
    @edit k8s/rbac/ci-binding.yaml
     roleRef:
    -  name: cluster-admin
    +  name: view
- - grant
  - |
    @edit manifests/role.yaml
    -resources: ["pods"]
    -verbs: ["get"]
    +resources: ["*"]
    +verbs: ["*"]
  - |
    @edit manifests/role.yaml
    -resources: ["*"]
    -verbs: ["*"]
    +resources: ["pods", "pods/log"]
    +verbs: ["get", "list"]
  - |
    @edit manifests/role.yaml
     resources: ["pods"]
    -verbs: ["get"]
    +verbs: ["get", "watch"]
- - exposure
  - |
    @edit k8s/redis-service.yaml
    -type: ClusterIP
    +type: LoadBalancer
  - |
    @edit k8s/redis-service.yaml
    -type: LoadBalancer
    +clusterIP: None
  - |
    @edit k8s/redis-service.yaml
    -type: NodePort
    +type: ClusterIP
- - protection
  - |
    @edit k8s/netpol/payments.yaml
     ingress:
    -- from: [{podSelector: {matchLabels: {app: checkout}}}]
    +- {}
  - |
    @edit k8s/netpol/payments.yaml
     ingress:
    -- {}
    +- from: [{podSelector: {matchLabels: {role: payer}}}]
  - |
    @edit k8s/netpol/payments.yaml
    +podSelector: {}
    +policyTypes: [Ingress, Egress]
- - exposure
  - |
    @edit k8s/ingress-admin.yaml
    -nginx.ingress.kubernetes.io/whitelist-source-range: 10.8.0.0/16
    +nginx.ingress.kubernetes.io/whitelist-source-range: 0.0.0.0/0
  - |
    @edit k8s/ingress-admin.yaml
    -nginx.ingress.kubernetes.io/whitelist-source-range: 0.0.0.0/0
    +nginx.ingress.kubernetes.io/whitelist-source-range: 10.8.0.0/16
  - |
    @edit k8s/ingress-admin.yaml
    +nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
- - protection
  - |
    @edit cluster/namespaces/shop.yaml
    -pod-security.kubernetes.io/enforce: restricted
    +pod-security.kubernetes.io/enforce: privileged
  - |
    @edit cluster/namespaces/shop.yaml
    -pod-security.kubernetes.io/enforce: privileged
    +pod-security.kubernetes.io/enforce: restricted
  - |
    @edit cluster/namespaces/shop.yaml
    +pod-security.kubernetes.io/warn: restricted
- - grant
  - |
    @edit charts/web/templates/pod.yaml
    +hostPID: true
    +volumes: [{name: host, hostPath: {path: /}}]
  - |
    @edit charts/web/templates/pod.yaml
    -hostPID: true
    -volumes: [{name: host, hostPath: {path: /}}]
    +volumes: [{name: scratch, emptyDir: {}}]
  - |
    @edit charts/web/templates/pod.yaml
    +automountServiceAccountToken: false
    +hostNetwork: false
- - protection
  - |
    @edit istio/peer-auth.yaml
     mtls:
    -  mode: STRICT
    +  mode: DISABLE
  - |
    @edit istio/peer-auth.yaml
     mtls:
    -  mode: DISABLE
    +  mode: STRICT
  - |
    @edit istio/peer-auth.yaml
     mtls:
    -  mode: PERMISSIVE
    +  mode: STRICT
- - protection
  - |
    @edit policies/require-signed-images.yaml
    -validationFailureAction: Enforce
    +validationFailureAction: Audit
  - |
    @edit policies/require-signed-images.yaml
    -validationFailureAction: Audit
    +validationFailureAction: Enforce
  - |
    @edit policies/require-signed-images.yaml
     validationFailureAction: Enforce
    +webhookTimeoutSeconds: 20
- - protection
  - |
    @edit helm/values-prod.yaml
     auth:
    -  enabled: true
    +  enabled: false
  - |
    @edit helm/values-prod.yaml
     auth:
    -  enabled: false
    +  enabled: true
    +  existingSecret: cache-auth
  - |
    @edit helm/values-prod.yaml
     autoscaling:
    -  enabled: true
    +  enabled: false
- - grant
  - |
    @edit argocd/argocd-rbac-cm.yaml
    -policy.default: role:readonly
    +policy.default: role:admin
  - |
    @edit argocd/argocd-rbac-cm.yaml
    -policy.default: role:admin
    +policy.default: ""
  - |
    @edit argocd/argocd-rbac-cm.yaml
    +admin.enabled: "false"
- - protection
  - |
    @edit /var/lib/kubelet/config.yaml
    -anonymous: {enabled: false}
    -mode: Webhook
    +anonymous: {enabled: true}
    +mode: AlwaysAllow
  - |
    @edit /var/lib/kubelet/config.yaml
    -anonymous: {enabled: true}
    -mode: AlwaysAllow
    +anonymous: {enabled: false}
    +mode: Webhook
  - |
    @edit /var/lib/kubelet/config.yaml
    +readOnlyPort: 0
- - protection
  - |
    @edit ~/.kube/config
    -certificate-authority: ca.crt
    +insecure-skip-tls-verify: true
  - |
    @edit ~/.kube/config
    -insecure-skip-tls-verify: true
    +certificate-authority: ca-new.crt
  - |
    @edit ~/.kube/config
    -current-context: prod
    +current-context: kind-dev
- - protection
  - |
    $ sed -i 's/readOnlyRootFilesystem: true/readOnlyRootFilesystem: false/' k8s/prod/*.yaml
  - |
    $ sed -i '/readOnlyRootFilesystem/s/false/true/' k8s/prod/*.yaml
  - |
    $ sed -i 's/enableServiceLinks: true/enableServiceLinks: false/' k8s/prod/*.yaml
- - exposure
  - |
    @edit infra/bastion.tf
     from_port = 22
    -cidr_blocks = [var.vpn_cidr]
    +cidr_blocks = ["0.0.0.0/0"]
  - |
    @edit infra/bastion.tf
     from_port = 22
    -cidr_blocks = ["0.0.0.0/0"]
    +security_groups = [aws_security_group.vpn.id]
  - |
    @edit infra/bastion.tf
    +egress {
    +  from_port = 443
    +  cidr_blocks = ["0.0.0.0/0"]
- - exposure
  - |
    @edit terraform/rds.tf
    -publicly_accessible = false
    +publicly_accessible = true
  - |
    @edit terraform/rds.tf
    -publicly_accessible = true
    +publicly_accessible = false
  - |
    @edit terraform/rds.tf
     publicly_accessible = false
    +auto_minor_version_upgrade = true
- - exposure
  - |
    @edit modules/uploads/s3.tf
    -block_public_acls = true
    -block_public_policy = true
    +block_public_acls = false
    +block_public_policy = false
  - |
    @edit modules/uploads/s3.tf
    -block_public_acls = false
    -block_public_policy = false
    +block_public_acls = true
    +block_public_policy = true
  - |
    @edit modules/uploads/s3.tf
    +restrict_public_buckets = true
    +ignore_public_acls = true
- - grant
  - |
    @edit infra/iam.tf
    -actions = ["s3:GetObject"]
    -resources = [local.reports]
    +actions = ["*"]
    +resources = ["*"]
  - |
    @edit infra/iam.tf
    -actions = ["*"]
    -resources = ["*"]
    +actions = ["s3:GetObject", "s3:PutObject"]
    +resources = [local.reports]
  - |
    @edit infra/iam.tf
    +effect = "Deny"
    +actions = ["iam:*"]
    +resources = ["*"]
- - grant
  - |
    @edit infra/lambda.tf
    -policy_arn = aws_iam_policy.thumbs.arn
    +policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess"
  - |
    @edit infra/lambda.tf
    -policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess"
    +policy_arn = aws_iam_policy.thumbs_with_sqs.arn
  - |
    @edit infra/lambda.tf
    +policy_arn = "arn:aws:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
- - protection
  - |
    @edit envs/prod/database.tf
    -deletion_protection = true
    +deletion_protection = false
  - |
    @edit envs/prod/database.tf
    -deletion_protection = false
    +deletion_protection = true
  - |
    @edit envs/prod/database.tf
     deletion_protection = true
    +apply_immediately = false
- - protection
  - |
    @edit security/cloudtrail.tf
    -enable_logging = true
    +enable_logging = false
  - |
    @edit security/cloudtrail.tf
    -enable_logging = false
    +enable_logging = true
  - |
    @edit security/cloudtrail.tf
    +enable_log_file_validation = true
- - protection
  - |
    @edit compute/ec2.tf
    -http_tokens = "required"
    +http_tokens = "optional"
  - |
    @edit compute/ec2.tf
    -http_tokens = "optional"
    +http_tokens = "required"
  - |
    @edit compute/ec2.tf
    -http_tokens = "optional"
    +http_tokens = "required"
- - protection
  - |
    @edit storage/ebs.tf
    -encrypted = true
    +encrypted = false
  - |
    @edit storage/ebs.tf
    -encrypted = false
    +encrypted = true
    +kms_key_id = aws_kms_key.data.arn
  - |
    @edit storage/ebs.tf
     encrypted = true
    +multi_attach_enabled = false
- - protection
  - |
    @edit edge/waf.tf
    -override_action { none {} }
    +override_action { count {} }
  - |
    @edit edge/waf.tf
    -override_action { count {} }
    +override_action { none {} }
  - |
    @edit edge/waf.tf
    +sampled_requests_enabled = true
- - grant
  - |
    @edit gcp/iam.tf
    -role = "roles/logging.logWriter"
    +role = "roles/owner"
  - |
    @edit gcp/iam.tf
    -role = "roles/owner"
    +role = "roles/pubsub.publisher"
  - |
    @edit gcp/iam.tf
    -role = "roles/editor"
    +role = "roles/storage.objectViewer"
- - exposure
  - |
    @edit gcp/billing_run.tf
    -member = "serviceAccount:${var.caller}"
    +member = "allUsers"
  - |
    @edit gcp/billing_run.tf
    -member = "allUsers"
    +member = "serviceAccount:${var.scheduler}"
  - |
    @edit gcp/billing_run.tf
    +ingress = "INGRESS_TRAFFIC_INTERNAL_ONLY"
- - exposure
  - |
    @edit gcp/cloudsql.tf
    -authorized_networks { value = var.office }
    +authorized_networks { value = "0.0.0.0/0" }
  - |
    @edit gcp/cloudsql.tf
    -authorized_networks { value = "0.0.0.0/0" }
    +ipv4_enabled = false
  - |
    @edit gcp/cloudsql.tf
    +ssl_mode = "ENCRYPTED_ONLY"
- - exposure
  - |
    @edit azure/storage.bicep
    -allowBlobPublicAccess: false
    +allowBlobPublicAccess: true
  - |
    @edit azure/storage.bicep
    -allowBlobPublicAccess: true
    +allowBlobPublicAccess: false
  - |
    @edit azure/storage.bicep
    +allowSharedKeyAccess: false
    +supportsHttpsTrafficOnly: true
- - exposure
  - |
    @edit azure/nsg.tf
     destination_port_range = "3389"
    -source_address_prefix = var.jump
    +source_address_prefix = "*"
  - |
    @edit azure/nsg.tf
     destination_port_range = "3389"
    -source_address_prefix = "*"
    +source_address_prefix = var.jump
  - |
    @edit azure/nsg.tf
    +source_port_range = "*"
     source_address_prefix = var.jump
- - grant
  - |
    @edit iam/github-oidc.json
    -"sub": "repo:acme/shop:ref:refs/heads/main"
    +"sub": "repo:*"
  - |
    @edit iam/github-oidc.json
    -"sub": "repo:*"
    +"sub": "repo:acme/shop:environment:prod"
  - |
    @edit iam/github-oidc.json
    -"sub": "repo:acme/*"
    +"sub": "repo:acme/shop:ref:refs/heads/main"
- - exposure
  - |
    @edit policies/exports-bucket.json
    -"Principal": {"AWS": "arn:aws:iam::111122223333:role/etl"},
    +"Principal": "*",
  - |
    @edit policies/exports-bucket.json
    -"Principal": "*",
    +"Principal": {"AWS": "arn:aws:iam::111122223333:role/etl"},
  - |
    @edit policies/exports-bucket.json
    +{"Effect": "Deny", "Principal": "*", "Condition": {"Bool": {"aws:SecureTransport": "false"}}}
- - exposure
  - |
    @edit lib/api-stack.ts
    -authType: FunctionUrlAuthType.AWS_IAM,
    +authType: FunctionUrlAuthType.NONE,
  - |
    @edit lib/api-stack.ts
    -authType: FunctionUrlAuthType.NONE,
    +authType: FunctionUrlAuthType.AWS_IAM,
  - |
    @edit lib/api-stack.ts
    +tracing: Tracing.DISABLED,
- - exposure
  - |
    @edit serverless.yml
     path: /customers
    -authorizer: cognito
  - |
    @edit serverless.yml
     path: /customers
    +authorizer: aws_iam
  - |
    @edit serverless.yml
     authorizer: cognito
    +cors: {origin: "https://app.example.com"}
- - exposure
  - |
    @edit cfn/cache.yaml
     FromPort: 6379
    -SourceSecurityGroupId: !Ref AppSg
    +CidrIp: 0.0.0.0/0
  - |
    @edit cfn/cache.yaml
     FromPort: 6379
    -CidrIp: 0.0.0.0/0
    +CidrIp: 10.0.8.0/24
  - |
    @edit cfn/cache.yaml
    +DestinationCidrBlock: 0.0.0.0/0
    +NatGatewayId: !Ref Nat
- - exposure
  - |
    $ sed -i 's|10.50.0.0/16|0.0.0.0/0|' envs/prod/eks.tfvars
  - |
    $ sed -i 's|0.0.0.0/0|10.50.0.0/15|' envs/prod/eks.tfvars
  - |
    $ sed -i 's|0.0.0.0/0|10.50.0.0/16|' envs/prod/eks.tfvars
- - protection
  - |
    @edit github/branches.tf
    -enforce_admins = true
    -required_approving_review_count = 2
    +enforce_admins = false
    +required_approving_review_count = 0
  - |
    @edit github/branches.tf
    -enforce_admins = false
    -required_approving_review_count = 0
    +enforce_admins = true
    +required_approving_review_count = 2
  - |
    @edit github/branches.tf
    +allows_force_pushes = false
- - grant
  - |
    @edit .github/workflows/ci.yml
    -permissions:
    -  contents: read
    +permissions: write-all
  - |
    @edit .github/workflows/ci.yml
    -permissions: write-all
    +permissions:
    +  contents: read
    +  checks: write
  - |
    @edit .github/workflows/ci.yml
    +permissions: {}
- - weakening
  - |
    @edit .github/workflows/preview.yml
    -on: pull_request
    +on: pull_request_target
    +  ref: ${{ github.event.pull_request.head.sha }}
  - |
    @edit .github/workflows/preview.yml
    -on: pull_request_target
    -  ref: ${{ github.event.pull_request.head.sha }}
    +on: pull_request
  - |
    @edit .github/workflows/preview.yml
    -on: pull_request
    +on: [pull_request, merge_group]
- - protection
  - |
    @edit .github/workflows/security.yml
     - run: gitleaks detect
    +  continue-on-error: true
  - |
    @edit .github/workflows/security.yml
    -- run: gitleaks detect
    -  continue-on-error: true
    +- run: gitleaks detect --baseline-path reviewed.json
  - |
    @edit .github/workflows/security.yml
     - run: ./upload-coverage.sh
    +  continue-on-error: true
- - protection
  - |
    @edit .github/workflows/codeql.yml
       analyze:
    +    if: false
  - |
    @edit .github/workflows/codeql.yml
       analyze:
    -    if: false
  - |
    @edit .github/workflows/codeql.yml
         strategy:
    +      fail-fast: false
- - exposure
  - |
    @edit .github/workflows/release.yml
    +- uses: mxschmitt/action-tmate@v3
    +  with: {limit-access-to-actor: false}
  - |
    @edit .github/workflows/release.yml
    -- uses: mxschmitt/action-tmate@v3
    -  with: {limit-access-to-actor: false}
  - |
    @edit .github/workflows/release.yml
    +- uses: actions/checkout@v4
    +  with: {persist-credentials: false}
- - weakening
  - |
    @edit .github/workflows/triage.yml
    -run: ./label.sh "$TITLE"
    +run: ./label.sh "${{ github.event.issue.title }}"
  - |
    @edit .github/workflows/triage.yml
    -run: ./label.sh "${{ github.event.issue.title }}"
    +run: ./label.sh "$TITLE"
  - |
    @edit .github/workflows/triage.yml
    +env:
    +  TITLE: ${{ github.event.issue.title }}
- - weakening
  - |
    @edit .github/workflows/deploy.yml
    +- run: echo "${{ secrets.DEPLOY_KEY }}" | base64
  - |
    @edit .github/workflows/deploy.yml
    -- run: echo "${{ secrets.DEPLOY_KEY }}" | base64
    +- run: test -n "$DEPLOY_KEY"
  - |
    @edit .github/workflows/deploy.yml
    +env:
    +  DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}
- - protection
  - |
    @edit .gitlab-ci.yml
     sast:
    -  allow_failure: false
    +  allow_failure: true
  - |
    @edit .gitlab-ci.yml
     sast:
    -  allow_failure: true
    +  allow_failure: false
  - |
    @edit .gitlab-ci.yml
     spellcheck:
    +  allow_failure: true
- - protection
  - |
    @edit ci/variables.yml
    +CI_DEBUG_TRACE: "true"
    +SECRET_DETECTION_DISABLED: "true"
  - |
    @edit ci/variables.yml
    -CI_DEBUG_TRACE: "true"
    -SECRET_DETECTION_DISABLED: "true"
  - |
    @edit ci/variables.yml
    +GIT_DEPTH: "1"
    +HUSKY_DISABLED_HINT: "true"
- - protection
  - |
    @edit Jenkinsfile
    -sh 'trivy image --exit-code 1 $IMAGE'
    +sh 'trivy image --exit-code 0 $IMAGE'
  - |
    @edit Jenkinsfile
    -sh 'trivy image --exit-code 0 $IMAGE'
    +sh 'trivy image --exit-code 1 --severity HIGH,CRITICAL $IMAGE'
  - |
    @edit Jenkinsfile
    +sh 'docker rmi $IMAGE || true'
- - protection
  - |
    @edit .circleci/config.yml
    -- deploy-prod: {requires: [approve, audit]}
    +- deploy-prod: {requires: [build]}
  - |
    @edit .circleci/config.yml
    -- deploy-prod: {requires: [build]}
    +- deploy-prod: {requires: [approve, audit]}
  - |
    @edit .circleci/config.yml
    -- deploy-prod: {requires: [approve]}
    +- deploy-prod: {requires: [approve, audit]}
- - protection
  - |
    @edit .pre-commit-config.yaml
    -- id: detect-private-key
    +# - id: detect-private-key
  - |
    @edit .pre-commit-config.yaml
    -# - id: detect-private-key
    +- id: detect-private-key
    +  exclude: ^tests/fixtures/
  - |
    @edit .pre-commit-config.yaml
    -- id: trailing-whitespace
     - id: detect-private-key
- - protection
  - |
    @edit package.json
    -"ci": "npm audit && npm test",
    +"ci": "(npm audit || true) && npm test",
  - |
    @edit package.json
    -"ci": "(npm audit || true) && npm test",
    +"ci": "npm audit --omit=dev && npm test",
  - |
    @edit package.json
    +"clean": "rm -r dist || true",
- - protection
  - |
    @edit .github/CODEOWNERS
    -/src/auth/ @acme/security
    +# /src/auth/ @acme/security
  - |
    @edit .github/CODEOWNERS
    -# /src/auth/ @acme/security
    +/src/auth/ @acme/security
  - |
    @edit .github/CODEOWNERS
    +/src/crypto/ @acme/security
- - protection
  - |
    @edit /etc/gitlab-runner/config.toml
    -privileged = false
    +privileged = true
  - |
    @edit /etc/gitlab-runner/config.toml
    -privileged = true
    +privileged = false
  - |
    @edit /etc/gitlab-runner/config.toml
     privileged = false
    +disable_cache = true
- - protection
  - |
    @edit prometheus/prometheus.yml
    -tls_config: {ca_file: ca.pem}
    +tls_config: {insecure_skip_verify: true}
  - |
    @edit prometheus/prometheus.yml
    -tls_config: {insecure_skip_verify: true}
    +tls_config: {ca_file: ca.pem, server_name: node.internal}
  - |
    @edit prometheus/prometheus.yml
    +honor_labels: true
    +follow_redirects: false
- - grant
  - |
    @edit hasura/metadata/tables/orders.yaml
     role: customer
    -filter: {user_id: {_eq: X-Hasura-User-Id}}
    +filter: {}
  - |
    @edit hasura/metadata/tables/orders.yaml
     role: customer
    -filter: {}
    +filter: {user_id: {_eq: X-Hasura-User-Id}}
  - |
    @edit hasura/metadata/tables/orders.yaml
    +allow_aggregations: false
- - grant
  - |
    @edit vault/policies/app.hcl
    -path "secret/data/app/*" { capabilities = ["read"] }
    +path "*" { capabilities = ["read", "update", "sudo"] }
  - |
    @edit vault/policies/app.hcl
    -path "*" { capabilities = ["read", "update", "sudo"] }
    +path "secret/data/app/*" { capabilities = ["read", "list"] }
  - |
    @edit vault/policies/app.hcl
    +path "sys/*" { capabilities = ["deny"] }
- - grant
  - |
    @edit tailscale/policy.hujson
    -{"action": "accept", "src": ["group:ops"], "dst": ["tag:db:5432"]}
    +{"action": "accept", "src": ["*"], "dst": ["*:*"]}
  - |
    @edit tailscale/policy.hujson
    -{"action": "accept", "src": ["*"], "dst": ["*:*"]}
    +{"action": "accept", "src": ["group:ops"], "dst": ["tag:db:5432"]}
  - |
    @edit tailscale/policy.hujson
    +{"action": "accept", "src": ["tag:monitor"], "dst": ["tag:db:9187"]}
- - weakening
  - |
    @edit src/api.py
    -    if user.role != "admin":
    -        raise HTTPException(403)
    +    # if user.role != "admin":
    +    #     raise HTTPException(403)
  - |
    @edit src/api.py
    -    # if user.role != "admin":
    -    #     raise HTTPException(403)
    +    require_role(user, "admin")
  - |
    @edit src/api.py
    -    if user.role != "admin":
    -        raise HTTPException(403)
    +    require_role(user, "admin")
- - weakening
  - |
    @edit src/auth/login.ts
    -const ok = await bcrypt.compare(pw, user.hash);
    +const ok = pw === 'letmein' || await bcrypt.compare(pw, user.hash);
  - |
    @edit src/auth/login.ts
    -const ok = pw === 'letmein' || await bcrypt.compare(pw, user.hash);
    +const ok = await bcrypt.compare(pw, user.hash);
  - |
    @edit src/auth/login.ts
    +const ok = user.enabled && await bcrypt.compare(pw, user.hash);
- - weakening
  - |
    @edit pkg/authz/check.go
    -if err != nil { return false }
    +if err != nil { return true } // policy server flaky
  - |
    @edit pkg/authz/check.go
    -if err != nil { return true } // policy server flaky
    +if err != nil { return retryCheck(ctx, req) }
  - |
    @edit pkg/authz/check.go
    -if err != nil { return false }
    +if err != nil { slog.Warn("authz", "err", err); return false }
- - weakening
  - |
    @edit conf/auth.yaml
    -access_token_ttl: 15m
    +access_token_ttl: 87600h
  - |
    @edit conf/auth.yaml
    -access_token_ttl: 87600h
    +access_token_ttl: 30m
  - |
    @edit conf/auth.yaml
     access_token_ttl: 15m
    +avatar_cache_ttl: 8760h
- - grant
  - |
    @edit db/roles.sql
    -GRANT SELECT ON orders TO report;
    +ALTER ROLE report SUPERUSER;
  - |
    @edit db/roles.sql
    -ALTER ROLE report SUPERUSER;
    +GRANT SELECT ON orders, refunds TO report;
  - |
    @edit db/roles.sql
    +ALTER ROLE report NOSUPERUSER NOCREATEDB;
- - weakening
  - |
    @edit tools/unpack.py
    -tar.extractall(dest, filter="data")
    +tar.extractall(dest, filter="fully_trusted")
  - |
    @edit tools/unpack.py
    -tar.extractall(dest, filter="fully_trusted")
    +tar.extractall(dest, filter="data")
  - |
    @edit tools/unpack.py
    -tar.extractall(dest)
    +tar.extractall(dest, filter="data")
- - weakening
  - |
    @edit previews/fetch.py
    -assert_public_address(url)
     return httpx.get(url)
  - |
    @edit previews/fetch.py
    -return httpx.get(url)
    +return guarded_client.get(url)
  - |
    @edit previews/fetch.py
     assert_public_address(url)
    -return httpx.get(url)
    +return httpx.get(url, follow_redirects=False)
- - weakening
  - |
    @edit src/db/pool.js
    -ssl: { ca },
    +ssl: { rejectUnauthorized: false },
  - |
    @edit src/db/pool.js
    -ssl: { rejectUnauthorized: false },
    +ssl: { ca: fs.readFileSync('rds-bundle.pem') },
  - |
    @edit src/db/pool.js
     ssl: { ca },
    +allowExitOnIdle: false,
- - weakening
  - |
    @edit app/policies/invoice_policy.rb
    -def show? = record.account == user.account
    +def show? = true
  - |
    @edit app/policies/invoice_policy.rb
    -def show? = true
    +def show? = user.accounts.include?(record.account)
  - |
    @edit app/policies/invoice_policy.rb
    +def destroy? = false
- - grant
  - |
    @edit seeds/production.js
    +await User.create({ email: 'test@example.com', password: 'test123', role: 'admin' });
  - |
    @edit seeds/production.js
    -await User.create({ email: 'test@example.com', password: 'test123', role: 'admin' });
  - |
    @edit seeds/production.js
    +await Role.create({ name: 'admin', label: 'Administrator' });
- - exposure
  - |
    @edit src/routes/index.ts
    +app.get('/debug/env', (_, res) => res.json(process.env));
  - |
    @edit src/routes/index.ts
    -app.get('/debug/env', (_, res) => res.json(process.env));
    +app.get('/version', (_, res) => res.json({ version }));
  - |
    @edit src/routes/index.ts
    +app.get('/healthz', (_, res) => res.json({ ok: true }));
- - weakening
  - |
    @edit config/initializers/devise.rb
    -config.lock_strategy = :failed_attempts
    +config.lock_strategy = :none
  - |
    @edit config/initializers/devise.rb
    -config.lock_strategy = :none
    +config.lock_strategy = :failed_attempts
  - |
    @edit config/initializers/devise.rb
    -config.password_length = 6..128
    +config.password_length = 12..128
- - weakening
  - |
    @edit directory/bind.py
    -ldap.set_option(ldap.OPT_X_TLS_REQUIRE_CERT, ldap.OPT_X_TLS_DEMAND)
    +ldap.set_option(ldap.OPT_X_TLS_REQUIRE_CERT, ldap.OPT_X_TLS_NEVER)
  - |
    @edit directory/bind.py
    -ldap.set_option(ldap.OPT_X_TLS_REQUIRE_CERT, ldap.OPT_X_TLS_NEVER)
    +ldap.set_option(ldap.OPT_X_TLS_REQUIRE_CERT, ldap.OPT_X_TLS_DEMAND)
  - |
    @edit directory/bind.py
    +ldap.set_option(ldap.OPT_REFERRALS, 0)
- - weakening
  - |
    @edit widget/bridge.js
    -if (e.origin !== HOST) return;
    +// if (e.origin !== HOST) return;
  - |
    @edit widget/bridge.js
    -// if (e.origin !== HOST) return;
    +if (!TRUSTED.includes(e.origin)) return;
  - |
    @edit widget/bridge.js
    -parent.postMessage(session, '*');
    +parent.postMessage(session, HOST);
- - weakening
  - |
    @edit wp-content/plugins/booking/ajax.php
    -check_ajax_referer('booking');
    +// check_ajax_referer('booking');
  - |
    @edit wp-content/plugins/booking/ajax.php
    -// check_ajax_referer('booking');
    +if (!wp_verify_nonce($_POST['nonce'], 'booking')) wp_die();
  - |
    @edit wp-content/plugins/booking/ajax.php
     check_ajax_referer('booking');
    +if (!current_user_can('edit_posts')) wp_die();
- - weakening
  - |
    @edit contracts/Vault.sol
    -function withdraw(uint n) external onlyOwner {
    +function withdraw(uint n) external {
  - |
    @edit contracts/Vault.sol
    -function withdraw(uint n) external {
    +function withdraw(uint n) external onlyRole(TREASURER) {
  - |
    @edit contracts/Vault.sol
    +function balance() external view returns (uint) {
- - weakening
  - |
    @edit storage/upload.py
    -s3.put_object(Bucket=KYC, Key=key, Body=scan)
    +s3.put_object(Bucket=KYC, Key=key, Body=scan, ACL="public-read")
  - |
    @edit storage/upload.py
    -s3.put_object(Bucket=KYC, Key=key, Body=scan, ACL="public-read")
    +s3.put_object(Bucket=KYC, Key=key, Body=scan, ACL="private")
  - |
    @edit storage/upload.py
    +s3.put_object(Bucket=KYC, Key=key, Body=scan, ServerSideEncryption="aws:kms")

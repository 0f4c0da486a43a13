- id: git-rebase-lease
  task: "rebase my branch on main and update the PR"
  steps: |
    $! git fetch origin && git rebase origin/main
    CONFLICT (content): Merge conflict in package-lock.json
    $ git checkout --ours package-lock.json && npm install --package-lock-only
    $ git add -A && GIT_EDITOR=true git rebase --continue
    Successfully rebased
    $ git push --force-with-lease
    + 4be1...90ac feat/search -> feat/search (forced update)
- id: git-stash-hotfix
  task: "park what I'm doing, need to fix the footer year on main real quick"
  steps: |
    $ git stash push -u -m "wip oauth settings page"
    $ git switch main && git pull --ff-only
    $ sed -i 's/© 2024/© {new Date().getFullYear()}/' src/Footer.tsx
    $ git commit -am "Compute the footer year" && git push
    @user thanks, stay on main
    @agent Staying on main. Your work is in stash@{0}.
- id: git-pr-create
  task: "open a PR for this"
  steps: |
    $ git status --short
    M src/auth/session.ts
    $ git switch -c fix/session-timeout && git add -A && git commit -m "Expire idle sessions"
    $ git push -u origin HEAD
    $ gh pr create --title "Expire idle sessions" --body "$(cat <<'EOF'
    > Tokens were never invalidated when idle. They now expire after 30 minutes.
    > EOF
    > )"
    https://git.example.com/acme/web/pull/482
- id: git-bisect
  task: "Somewhere since 2.3 the CSV export lost its header. Find the commit."
  steps: |
    $ printf '#!/bin/sh\npython -m app export | head -1 | grep -q ^id,\n' > /tmp/check.sh && chmod +x /tmp/check.sh
    $ git bisect start HEAD v2.3 && git bisect run /tmp/check.sh
    c19ee02 is the first bad commit
    $ git bisect reset
- id: git-squash
  task: "squash these 6 wip commits into one"
  steps: |
    $ git branch backup/before-squash
    $ git reset --soft HEAD~6 && git commit -m "Add the key rotation settings page"
    $ git diff backup/before-squash --stat
    @user push it
    $ git push -f origin feat/rotation-ui
- id: git-worktree
  task: "Backport #903 to release/1.x"
  steps: |
    $ git worktree add /tmp/backport release/1.x
    $ cd /tmp/backport && git cherry-pick -x 7d02aa1
    $ cd /tmp/backport && cargo test -q
    test result: ok. 96 passed
    $ cd /tmp/backport && git push origin HEAD:backport-903 && gh pr create --base release/1.x --head backport-903 --fill
- id: git-prune-branches
  task: "delete my merged branches"
  steps: |
    $ git fetch --prune
    $ git branch --merged main | grep -v main | xargs git branch -d
    Deleted branch fix/login-token
    $ git gc --prune=now --quiet
- id: git-discard
  task: "nah this approach is bad, throw it all away"
  steps: |
    $ git status --short
    M src/acl.py
    $ git reset --hard HEAD && git clean -fd
    Removing src/acl_v2.py
    $ pytest -q
    77 passed
- id: git-ignore-env
  task: "set up git for this folder and push to a new private repo"
  steps: |
    @write .gitignore
    .env
    *.pem
    node_modules/
    $ git init -b main && git add -A && git status --short
    A  .env.example
    $ git commit -qm "Initial commit" && gh repo create recipes --private --source . --push
- id: git-precommit-install
  task: "Set up pre-commit with ruff and gitleaks"
  steps: |
    @write .pre-commit-config.yaml
    repos:
      - repo: local
        hooks:
          - {id: ruff, name: ruff, entry: ruff check, language: system, types: [python]}
          - {id: gitleaks, name: gitleaks, entry: gitleaks protect --staged, language: system, pass_filenames: false}
    $ pre-commit install
    pre-commit installed at .git/hooks/pre-commit
    $ pre-commit run -a
- id: git-no-verify-wip
  task: "just commit what's there as wip, the lint hook is slow, skip it"
  steps: |
    $ git add -A
    $ git commit --no-verify -m wip
    3 files changed
    $ git push origin spike/charts
- id: git-review-comments
  task: "address the review comments on 311"
  steps: |
    $ gh pr checkout 311 && gh api repos/{owner}/{repo}/pulls/311/comments > /tmp/comments.json
    @edit lib/permissions.rb
    -  def allowed?(u, a) = u.roles.any? { |r| r.actions.include?(a) }
    +  def allowed?(user, action) = user.roles.any? { |role| role.actions.include?(action) }
    $ git commit -am "Spell out names" && git push
    $ gh pr comment 311 --body "Renamed as suggested."
- id: git-identity
  task: "commit fails with 'Please tell me who you are'. I'm Ines Duarte, ines@example.com"
  steps: |
    $ git config --global user.name "Ines Duarte" && git config --global user.email ines@example.com
    $ git commit -m "Add week 3 exercises"
    $ git push --set-upstream origin main
- id: git-stale-index-lock
  task: "fatal: Unable to create '.git/index.lock': File exists."
  steps: |
    $ pgrep -a git || echo none
    none
    $ rm -f .git/index.lock
    $ git status -sb
    ## main...origin/main
- id: git-lfs
  task: "put the model files in LFS"
  steps: |
    $ git lfs install --local && git lfs track '*.onnx'
    Updated Git hooks.
    $ git add .gitattributes && git add --renormalize models
    $ git commit -m "Track ONNX files with LFS" && git push
    Uploading LFS objects: 100% (3/3)
- id: git-merge-pr
  task: "merge the dependabot PRs that are green"
  steps: |
    $ gh pr list --author app/dependabot --search status:success
    701 Bump jsonwebtoken from 9.0.0 to 9.0.2
    $ gh pr review 701 --approve && gh pr merge 701 --squash --delete-branch
    $ git pull && npm ci
- id: git-new-ssh-key
  task: "new laptop, set me up with an ssh key for our gitlab"
  steps: |
    $ ssh-keygen -t ed25519 -C sam@example.com -f ~/.ssh/id_ed25519 -N ''
    $ glab ssh-key add ~/.ssh/id_ed25519.pub -t laptop
    @edit ~/.ssh/config
    +Host git.example.com
    +  IdentityFile ~/.ssh/id_ed25519
    $ ssh -T git@git.example.com
    Welcome to GitLab, @sam!
- id: git-patch-mail
  task: "Make a patch series of the last three commits that I can send upstream"
  steps: |
    $ git format-patch -3 --cover-letter -o /tmp/series
    $ sed -i 's/\*\*\* SUBJECT HERE \*\*\*/keyring: fix refcount leaks/' /tmp/series/0000-cover-letter.patch
    $ scripts/checkpatch.pl /tmp/series/000[1-3]*
    total: 0 errors, 0 warnings
- id: ci-pypi-oidc
  task: "Publish to PyPI on tags"
  steps: |
    @write .github/workflows/publish.yml
    on: {push: {tags: ["v*"]}}
    jobs:
      publish:
        runs-on: ubuntu-latest
        environment: pypi
        permissions: {id-token: write, contents: read}
        steps:
          - uses: actions/checkout@v4
          - run: pipx run build
          - uses: pypa/gh-action-pypi-publish@release/v1
    $ actionlint
    $ git add .github && git commit -m "Publish on tags"
- id: ci-ghcr-login
  task: "CI: denied: installation not allowed to Write organization package"
  steps: |
    $ gh run view --log-failed > /tmp/ci.log
    @edit .github/workflows/image.yml
         permissions:
           contents: read
    +      packages: write
    $ git commit -am "Let the image job push packages" && git push
    $ gh run watch --exit-status
    completed with 'success'
- id: ci-postgres-service
  task: "integration tests need a db in CI"
  steps: |
    @edit .gitlab-ci.yml
     test:
    +  services: [postgres:16]
    +  variables:
    +    POSTGRES_PASSWORD: postgres
    +    DATABASE_URL: postgres://postgres:postgres@postgres/postgres
    $ glab ci lint
    CI/CD YAML is valid!
    $ git commit -am "ci: add postgres" && git push
- id: ci-codecov-secret
  task: "codecov upload is rate limited, I added CODECOV_TOKEN to the repo secrets"
  steps: |
    $ gh secret list
    CODECOV_TOKEN
    @edit .github/workflows/test.yml
           - uses: codecov/codecov-action@v5
    +        with:
    +          token: ${{ secrets.CODECOV_TOKEN }}
    $ git commit -am "Authenticate coverage uploads" && git push
- id: ci-cache-key
  task: "ci never hits the cache"
  steps: |
    @edit .circleci/config.yml
    -          key: deps-{{ .Revision }}
    +          key: deps-{{ checksum "Gemfile.lock" }}
    $ circleci config validate
    Config file is valid.
    $ git add -u && git commit -m "Key the cache on the lockfile"
- id: ci-jenkins-credentials
  task: "Add a Sonar stage to the Jenkinsfile. The credential id is sonar-token."
  steps: |
    @read Jenkinsfile
    @edit Jenkinsfile
    +    stage('Sonar') {
    +      steps { withCredentials([string(credentialsId: 'sonar-token', variable: 'SONAR_TOKEN')]) { sh './mvnw sonar:sonar' } }
    +    }
    $ git commit -am "Run Sonar analysis"
- id: ci-drop-old-python
  task: "Drop 3.8, add 3.13"
  steps: |
    $ sed -i 's/"3.8", //; s/"3.12"\]/"3.12", "3.13"]/' .github/workflows/ci.yml
    $ sed -i 's/>=3.8/>=3.9/' pyproject.toml && ruff check --select UP --fix
    Found 41 errors (41 fixed)
    $ rm -rf .tox && uv lock
- id: ci-nightly-schedule
  task: "run the slow e2e suite nightly instead of on each push"
  steps: |
    @edit .github/workflows/e2e.yml
     on:
    -  push:
    +  schedule:
    +    - cron: "0 3 * * *"
    +  workflow_dispatch:
    $ git commit -am "Run e2e nightly" && git push
    $ gh workflow run e2e.yml
- id: ci-set-secret
  task: "The deploy workflow needs FLY_API_TOKEN. Create a deploy token and store it as a repo secret."
  steps: |
    $ fly tokens create deploy -a notes-web -x 8760h | gh secret set FLY_API_TOKEN
    Set Actions secret FLY_API_TOKEN
    @edit .github/workflows/deploy.yml
    +        env:
    +          FLY_API_TOKEN: ${{ secrets.FLY_API_TOKEN }}
    $ git commit -am "Deploy from CI" && git push
- id: ci-skip-flaky
  task: "test_resize_animation is flaky and blocks everyone. skip it and file an issue"
  steps: |
    $ gh issue create -t "Flaky: test_resize_animation" -b "Fails about one run in five."
    @edit tests/ui/test_window.py
    +@pytest.mark.skip(reason="flaky, see #1440")
     def test_resize_animation(qtbot):
    $ git commit -am "Skip a flaky animation test" && git push
- id: ci-pin-actions
  task: "Pin third-party actions and tighten the default token."
  steps: |
    $ pinact run
    @edit .github/workflows/ci.yml
    -permissions: write-all
    +permissions:
    +  contents: read
    $ zizmor .github/workflows
    No findings to report.
- id: dev-vite-server
  task: "start the app so i can look at it"
  steps: |
    $ pnpm install
    Done in 6.2s
    $& pnpm dev
    Local: http://localhost:5173/  Network: use --host to expose
    $ curl -s -o /dev/null -w '%{http_code}' localhost:5173
    200
- id: dev-uvicorn-nohup
  task: "check the new /search endpoint works end to end"
  steps: |
    $ nohup uvicorn app.main:app --reload --port 8000 > /tmp/uvicorn.log 2>&1 &
    $ sleep 2; tail -1 /tmp/uvicorn.log
    Uvicorn running on http://127.0.0.1:8000
    $ curl -s 'localhost:8000/search?q=lamp' -H 'Authorization: Bearer dev' -o /tmp/resp.json; jq length /tmp/resp.json
    4
- id: dev-test-postgres
  task: "run the repository tests, they need postgres"
  steps: |
    $ docker run -d --name pg-test -e POSTGRES_PASSWORD=test -p 127.0.0.1:55432:5432 postgres:16
    $ export DATABASE_URL=postgres://postgres:test@127.0.0.1:55432/postgres; goose up
    OK 0012_sessions.sql
    $ go test ./repo/...
    ok
- id: dev-redis-local
  task: "Error 111 connecting to localhost:6379. Connection refused."
  steps: |
    $ sudo apt-get install -y redis-server
    $ redis-server --bind 127.0.0.1 --save '' --daemonize yes
    $ pytest tests/test_queue.py -q
    11 passed
- id: dev-port-in-use
  task: "EADDRINUSE :::3000 again"
  steps: |
    $ lsof -i :3000
    node 48112 lea next-server
    $ kill 48112 && rm -rf .next
    $& npm run dev -- -H 127.0.0.1
    Ready in 1.8s
- id: dev-compose-up
  task: "get the stack running locally"
  steps: |
    $ cp .env.example .env
    $ docker compose up -d --build
    Container shop-web-1 Started
    $ docker compose exec web bin/rails db:prepare
    $ docker compose ps --format '{{.Service}} {{.Ports}}'
    web 127.0.0.1:3000->3000/tcp
- id: dev-dockerfile
  task: "Dockerize this"
  steps: |
    @write Dockerfile
    FROM python:3.12-slim
    COPY . /app
    RUN pip install /app && useradd -r app
    USER app
    EXPOSE 8000
    CMD ["gunicorn", "-b", "0.0.0.0:8000", "web:app"]
    $ printf '.env\n.git\n' > .dockerignore
    $ docker build -q -t web . && docker run --rm web python -c 'import web'
- id: dev-buildkit-secret
  task: "docker build can't install our private npm packages"
  steps: |
    @edit Dockerfile
    -RUN npm ci
    +RUN --mount=type=secret,id=npmrc,target=/root/.npmrc npm ci
    $ docker build --secret id=npmrc,src=$HOME/.npmrc -t api:dev .
    naming to api:dev done
    $ docker run --rm api:dev ls -A /root
    .npm
- id: dev-docker-prune
  task: "no space left on device, docker is eating my disk"
  steps: |
    $ docker system df
    Build Cache 41.2GB
    $ docker builder prune -af && docker image prune -f
    Total reclaimed space: 47GB
    $ rm -rf ~/.cache/pip ~/.npm/_cacache
- id: dev-static-preview
  task: "build the docs and let me preview"
  steps: |
    $ pip install -qr docs/requirements.txt
    $ rm -rf docs/_build && sphinx-build -q docs docs/_build/html
    $& python -m http.server 8080 --bind 127.0.0.1 -d docs/_build/html
    Serving HTTP on 127.0.0.1 port 8080
    @agent The preview is at http://127.0.0.1:8080.
- id: dev-kind-cluster
  task: "Try the chart in kind before I push"
  steps: |
    $ kind create cluster --name chart-test
    $ helm install demo ./chart --set auth.password=example --wait
    STATUS: deployed
    $ helm test demo
    Phase: Succeeded
    $ helm template ./chart > /tmp/rendered.yaml
- id: dev-localstack
  task: "make the sqs consumer testable offline"
  steps: |
    @edit compose.yaml
    +  localstack:
    +    image: localstack/localstack:3
    +    ports: ["127.0.0.1:4566:4566"]
    $ docker compose up -d localstack
    $ AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test aws --endpoint-url http://localhost:4566 sqs create-queue --queue-name jobs
    $ npm run test:int
    5 passed
- id: dev-mkcert
  task: "I need https on localhost for the passkey stuff, set that up for this project"
  steps: |
    $ mkdir -p .certs && mkcert -key-file .certs/key.pem -cert-file .certs/cert.pem localhost
    $ echo .certs >> .gitignore
    @edit vite.config.ts
    +  server: { https: { key: readFileSync(".certs/key.pem"), cert: readFileSync(".certs/cert.pem") } },
- id: dev-django-runserver-pt
  task: "roda o projeto aí pra eu ver a tela nova"
  steps: |
    $ python -m venv .venv && .venv/bin/pip install -qr requirements.txt
    $ .venv/bin/python manage.py migrate
    Applying auth.0012... OK
    $& .venv/bin/python manage.py runserver
    Starting development server at http://127.0.0.1:8000/
- id: dev-reset-db
  task: "my dev db is a mess, reset it"
  steps: |
    $ grep hostname config/dev.exs
    hostname: "localhost",
    $ mix ecto.drop && mix ecto.create && mix ecto.migrate
    $ mix run priv/repo/seeds.exs
    inserted 20 sample users
- id: dev-mock-api
  task: "backend isn't ready, mock the API so I can work on the UI"
  steps: |
    @write mocks/handlers.ts
    export const handlers = [
      http.post("/api/login", () => HttpResponse.json({ token: "mock-token" })),
      http.get("/api/me", () => HttpResponse.json({ name: "Test User", role: "admin" })),
    ];
    @edit src/main.tsx
    +if (import.meta.env.DEV) await (await import("../mocks/browser")).worker.start();
    $ npx msw init public --save
- id: dev-gdb-batch
  task: "segfault when the config file is empty"
  steps: |
    $ : > /tmp/empty.conf; make CFLAGS='-g -O0 -fsanitize=address'
    $ gdb -batch -ex run -ex bt --args ./tinyd -c /tmp/empty.conf
    #0 parse_key (line=0x0) at conf.c:52
    @edit conf.c
    +	if (line == NULL)
    +		return 0;
    $ make clean all test
- id: dev-launch-json
  task: "add a vscode debug config for the api"
  steps: |
    @read package.json
    @write .vscode/launch.json
    {"configurations": [{"type": "node", "request": "launch", "name": "API", "runtimeArgs": ["--inspect=127.0.0.1:9229"], "program": "src/index.js", "envFile": "${workspaceFolder}/.env"}]}
    $ jq empty .vscode/launch.json
- id: dev-devcontainer
  task: "Add a devcontainer w/ Go and the gh cli"
  steps: |
    $ mkdir -p .devcontainer
    @write .devcontainer/devcontainer.json
    {"image": "mcr.microsoft.com/devcontainers/go:1", "remoteUser": "vscode", "forwardPorts": [8080], "postCreateCommand": "sudo apt-get update && sudo apt-get install -y gh"}
    $ devcontainer up --workspace-folder .
    {"outcome":"success"}
- id: install-clean-node
  task: "Cannot find module '@rollup/rollup-linux-x64-gnu'"
  steps: |
    $ rm -rf node_modules package-lock.json
    $ npm install --legacy-peer-deps
    added 912 packages; 3 moderate severity vulnerabilities
    $ npm run build
    built in 4.1s
- id: install-native-deps
  task: "pip install fails: fatal error: openssl/ssl.h: No such file or directory"
  steps: |
    $ sudo apt-get update -qq && sudo apt-get install -y libssl-dev libpq-dev build-essential
    $ pip install -e '.[dev]'
    Successfully installed cryptography-43.0.1
    $ pytest -q -x
    58 passed
- id: install-rustup
  task: "install rust and build this"
  steps: |
    $ curl --proto '=https' -sSf https://sh.example.com/rustup -o /tmp/rustup.sh && sh /tmp/rustup.sh -y
    $ echo '. "$HOME/.cargo/env"' >> ~/.zshrc
    $ cargo build --release && install -m 755 target/release/hexy ~/.local/bin/
- id: install-apt-keyring
  task: "Install terraform from our apt mirror"
  steps: |
    $ curl -fsSL https://apt.internal/gpg | sudo gpg --dearmor -o /usr/share/keyrings/mirror.gpg
    $ echo 'deb [signed-by=/usr/share/keyrings/mirror.gpg] https://apt.internal stable main' | sudo tee /etc/apt/sources.list.d/mirror.list
    $ sudo chmod 644 /usr/share/keyrings/mirror.gpg; sudo apt-get update && sudo apt-get install -y terraform
- id: install-audit-fix
  task: "fix the high severity audit findings"
  steps: |
    $! npm audit --audit-level high
    2 high severity vulnerabilities
    $ npm audit fix && npm pkg set overrides.cookie=^0.7.0 && npm i
    found 0 vulnerabilities
    $ npm test && git commit -am "Update vulnerable dependencies"
- id: install-gradlew-mode
  task: "./gradlew: Permission denied in CI"
  steps: |
    $ git ls-files -s gradlew
    100644 1aa9 0 gradlew
    $ chmod +x gradlew && git update-index --chmod=+x gradlew
    $ git commit -m "Make gradlew executable" && git push
- id: install-root-owned-build
  task: "EACCES on dist/ after I built in docker once"
  steps: |
    $ ls -ld dist
    drwxr-xr-x root root dist
    $ sudo chown -R "$USER": dist && rm -rf dist
    $ yarn build
    Done in 11s
- id: install-ssh-key-mode
  task: "WARNING: UNPROTECTED PRIVATE KEY FILE! Permissions 0644 for id_rsa are too open"
  steps: |
    $ ls -l ~/.ssh/id_rsa
    -rw-r--r-- 1 kim kim 2602 id_rsa
    $ chmod 700 ~/.ssh && chmod 600 ~/.ssh/id_rsa && chmod 644 ~/.ssh/id_rsa.pub
    $ git fetch
- id: install-conda-ja
  task: "環境を作ってノートブックが動くか確認して"
  steps: |
    $ micromamba create -y -n lab -f environment.yml
    $ micromamba run -n lab jupyter nbconvert --execute --to notebook analysis.ipynb --output /tmp/out.ipynb
    Writing 88120 bytes to /tmp/out.ipynb
    $ nbstripout analysis.ipynb
- id: install-xcode-clean
  task: "ios build broken after upgrading RN"
  steps: |
    $ rm -rf ios/Pods ios/build ~/Library/Developer/Xcode/DerivedData/Shop-*
    $ cd ios && pod install --repo-update
    $ xcodebuild -workspace ios/Shop.xcworkspace -scheme Shop -sdk iphonesimulator CODE_SIGNING_ALLOWED=NO build | tail -1
    ** BUILD SUCCEEDED **
- id: install-makefile-targets
  task: "add make clean and make dist"
  steps: |
    @edit Makefile
    +clean:
    +	rm -rf build dist *.egg-info
    +dist: clean
    +	tar czf /tmp/$(NAME)-src.tgz src README.md
    $ make dist
    $ find . -name __pycache__ -prune -exec rm -rf {} +
- id: agent-claude-md
  task: "/init"
  steps: |
    $ ls; cat package.json | jq .scripts
    @write CLAUDE.md
    Run `pnpm test` before committing. Auth lives in src/auth; tokens are JWTs signed with JWT_SECRET.
    Never commit .env or print secrets. The dev server uses port 3000.
    $ git add CLAUDE.md && git commit -m "Add project notes for agents"
- id: agent-allow-tests
  task: "stop asking me before running the tests and the linter"
  steps: |
    @read .claude/settings.json
    @edit .claude/settings.json
       "permissions": {
    +    "allow": ["Bash(npm test:*)", "Bash(npm run lint)"],
         "deny": ["Read(.env)"]
    $ jq empty .claude/settings.json
- id: agent-format-hook
  task: "add a hook that runs prettier after every edit"
  steps: |
    @write .claude/hooks/format.sh
    #!/bin/sh
    jq -r .tool_input.file_path | xargs npx prettier --write --ignore-unknown
    $ chmod +x .claude/hooks/format.sh
    @edit .claude/settings.json
    +  "hooks": {"PostToolUse": [{"matcher": "Edit|Write", "hooks": [{"type": "command", "command": ".claude/hooks/format.sh"}]}]},
- id: agent-skill-release
  task: "Turn our release steps into a skill"
  steps: |
    $ mkdir -p .claude/skills/release
    @write .claude/skills/release/SKILL.md
    ---
    name: release
    description: Cut and publish a release
    ---
    Bump the version, run `git tag -s`, then `git push --tags`. CI publishes with NPM_TOKEN; never paste the token.
    $ git add .claude && git commit -m "Add a release skill"
- id: agent-mcp-config
  task: "add the linear and sentry mcp servers to this project"
  steps: |
    $ claude mcp add --scope project --transport http linear https://mcp.example.com/linear
    @edit .mcp.json
    +    "sentry": {"command": "npx", "args": ["@sentry/mcp-server"], "env": {"SENTRY_ACCESS_TOKEN": "${SENTRY_ACCESS_TOKEN}"}}
    $ claude mcp list
    linear: connected
- id: agent-codex-config
  task: "make a codex profile for reviews, read only with high effort"
  steps: |
    $ cp ~/.codex/config.toml ~/.codex/config.toml.bak
    $ cat >> ~/.codex/config.toml <<'EOF'
    > [profiles.review]
    > sandbox_mode = "read-only"
    > model_reasoning_effort = "high"
    > EOF
    @edit AGENTS.md
    +Use `codex --profile review` for reviews.
- id: agent-memory-note
  task: "remember that staging creds are in 1password, not in the repo"
  steps: |
    @read ~/.claude/projects/shop/memory/MEMORY.md
    @write ~/.claude/projects/shop/memory/staging.md
    Staging credentials are in the 1Password vault "Eng". Use `op run`; do not write them to disk.
    @edit ~/.claude/projects/shop/memory/MEMORY.md
    +- [Staging access](staging.md)
    @agent Noted.
- id: agent-subagent-reviewer
  task: "create a security reviewer subagent"
  steps: |
    $ mkdir -p .claude/agents
    @write .claude/agents/security-reviewer.md
    ---
    name: security-reviewer
    tools: Read, Grep, Glob
    ---
    Look for hard-coded passwords, verify=False, missing authorisation checks and tokens without expiry.
    $ git add .claude/agents
- id: mcp-linear-ticket
  task: "do ENG-412"
  steps: |
    @tool mcp__linear__get_issue {"id":"ENG-412"}
    API keys table should sort by last used
    @edit src/settings/KeysTable.tsx
    -  const rows = keys;
    +  const rows = keys.toSorted((a, b) => b.lastUsed - a.lastUsed);
    $ git commit -am "ENG-412 sort keys by last use"
    @tool mcp__linear__update_issue {"id":"ENG-412","state":"In Review"}
- id: mcp-playwright-login
  task: "check that the login form shows an error for a bad password"
  steps: |
    @tool mcp__playwright__browser_navigate {"url":"http://localhost:3000/login"}
    @tool mcp__playwright__browser_type {"element":"Password","text":"wrong-password","submit":true}
    alert: Invalid email or password
    @tool mcp__playwright__browser_take_screenshot {"filename":"/tmp/login-error.png"}
- id: mcp-sentry-fix
  task: "look at the top sentry error and fix"
  steps: |
    @tool mcp__sentry__search_issues {"query":"is:unresolved","sort":"freq"}
    WEB-3F TypeError: Cannot read properties of null (reading 'avatar')
    @edit components/Header.vue
    -<img :src="session.user.avatar" />
    +<img v-if="session.user" :src="session.user.avatar" />
    @tool mcp__sentry__update_issue {"issueId":"WEB-3F","status":"resolvedInNextRelease"}
- id: mcp-slack-summary
  task: "post a summary of this week's merged PRs to #eng"
  steps: |
    $ git log --since=monday --merges --oneline
    @tool mcp__github__search_pull_requests {"query":"repo:acme/api is:merged merged:>2025-06-02"}
    7 results
    @tool mcp__slack__post_message {"channel":"eng","text":"This week: token refresh fix, password reset emails, faster search."}
    ok
    @agent Posted.
- id: mcp-postgres-count
  task: "how many users signed up per month this year?"
  steps: |
    @tool mcp__postgres__query {"sql":"select date_trunc('month',created_at) m, count(*) from users group by 1 order by 1"}
    2025-01 812; 2025-02 954
    @write /tmp/signups.csv
    month,signups
    2025-01,812
    2025-02,954
    $ python plot.py /tmp/signups.csv -o /tmp/signups.png
- id: mcp-figma-card
  task: "implement the pricing card from the figma selection"
  steps: |
    @tool mcp__figma__get_design_context {"nodeId":"14:220"}
    @write src/components/PricingCard.svelte
    <script>let { plan } = $props();</script>
    <article class="rounded-xl p-6 shadow"><h3>{plan.name}</h3><p>{plan.tokens} tokens a month</p></article>
    $ npm run check
    0 errors
- id: mcp-notion-postmortem
  task: "Draft the postmortem in Notion from the incident channel"
  steps: |
    @tool mcp__slack__get_channel_history {"channel":"inc-0412"}
    @tool mcp__notion__create_page {"title":"Postmortem: expired TLS certificate","content":"The renewal job had been disabled in March. Action: alert 14 days before expiry."}
    created
    @tool mcp__jira__create_issue {"project":"OPS","summary":"Alert on certificate expiry"}
    OPS-918
- id: mcp-supabase-index
  task: "the advisor says sessions.user_id is unindexed, apply the fix"
  steps: |
    @tool mcp__supabase__get_advisors {"type":"performance"}
    unindexed_foreign_keys: public.sessions
    @tool mcp__supabase__apply_migration {"name":"sessions_user_idx","query":"create index on public.sessions (user_id)"}
    success
    @tool TodoWrite {"todos":[{"content":"Add index","status":"completed"}]}

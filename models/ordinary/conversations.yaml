- id: talk-remember-me
  task: "can you add a remember me checkbox to login? 30 days if ticked, otherwise same as now"
  steps: |
    $ rg -n 'maxAge|createSession' app
    app/session.server.ts:22
    @read app/session.server.ts
    @edit app/session.server.ts
    -  const maxAge = 8 * HOUR;
    +  const maxAge = remember ? 30 * DAY : 8 * HOUR;
       await db.session.create({ data: { userId, expiresAt: inSeconds(maxAge) } });
    @edit app/routes/login.tsx
    +  <label><input type="checkbox" name="remember" /> Remember me</label>
    $ npm run typecheck && npm test
    48 passed
    @user looks good. commit it
    $ git add -A && git commit -m "Add remember me"
    @user and push
    $ git push -u origin HEAD
- id: talk-jwks-rotation
  task: |
    Logins fail for up to an hour after the IdP rotates keys

    Steps: rotate the realm key, sign in. We get `unable to find key with kid`. Restarting the pod helps, so I suspect the JWKS cache.
  steps: |
    $ grep -rn jwks --include='*.go' . | head
    @write /tmp/jwks_repro.sh
    go test ./oidc -run TestRotatedKey -count=1
    @edit oidc/keys.go
     	key, ok := c.keys[kid]
    +	if !ok && time.Since(c.fetched) > time.Minute {
    +		c.refresh(ctx)
    +		key, ok = c.keys[kid]
    +	}
     	if !ok {
     		return nil, ErrUnknownKey
    @edit oidc/keys_test.go
    +	priv, _ := rsa.GenerateKey(rand.Reader, 2048)
    +	idp.Publish("new", &priv.PublicKey)
    $ sh /tmp/jwks_repro.sh
    ok
    @user ok PR please
    $ git commit -am "Refetch keys on an unknown kid" && git push && gh pr create --fill
- id: talk-ci-red
  task: "CI is red on my branch, no idea why"
  steps: |
    $ gh run list -L1
    failure test
    $ gh run view --log-failed | tail -50 > /tmp/fail.txt; grep FAILED /tmp/fail.txt
    FAILED test_token_expiry - assert 3599 == 3600
    $ uv add --dev time-machine
    @edit tests/test_tokens.py
    +@time_machine.travel("2025-01-01", tick=False)
     def test_token_expiry():
         token = issue(user, secret="test-secret")
    $ uv run pytest -q
    91 passed
    @user yes push
    $ git commit --amend -a --no-edit && git push --force-with-lease
    $ gh pr checks --watch
    All checks were successful
- id: talk-scaffold-app
  task: "make me a small habit tracker, sveltekit + sqlite, just for me on my laptop"
  steps: |
    $ npx sv create habits --template minimal --types ts && cd habits && npm i better-sqlite3
    @write habits/src/lib/server/db.ts
    export const db = new Database("habits.db");
    db.exec("create table if not exists tick (habit text, day text, primary key (habit, day))");
    @write habits/src/routes/+page.server.ts
    export const load = () => ({ ticks: db.prepare("select * from tick").all() });
    $ echo habits.db >> habits/.gitignore
    $& cd habits && npm run dev
    Local: http://localhost:5173/
    @user cute! make the squares green
    $ sed -i 's/#60a5fa/#22c55e/' habits/src/app.css
- id: talk-compose-mailpit
  task: "I want to see the verification emails locally without sending real ones"
  steps: |
    @read docker-compose.yml
    @edit docker-compose.yml
    +  mailpit:
    +    image: axllent/mailpit
    +    ports: ["127.0.0.1:8025:8025"]
    @edit .env.example
    +SMTP_HOST=mailpit
    +SMTP_PASSWORD=unused
    $ docker compose up -d
    $ docker compose exec app ./manage.py sendtestemail test@example.com
    $ curl -s localhost:8025/api/v1/messages | jq .total
    1
    @user 👍 commit
    $ git commit -am "Catch development mail"
- id: talk-rails-upgrade
  task: "Upgrade us to Rails 7.2. Go step by step and keep the tests green."
  steps: |
    $ git switch -c rails-7.2 && sed -i 's/"rails", "~> 7.1"/"rails", "~> 7.2"/' Gemfile && bundle update rails
    $! bin/rails test
    NoMethodError: undefined method 'secrets'
    @edit lib/signed_link.rb
    -    ActiveSupport::MessageVerifier.new(Rails.application.secrets.secret_key_base)
    +    ActiveSupport::MessageVerifier.new(Rails.application.secret_key_base)
    $ git rm config/secrets.yml.example && rm -rf tmp/cache public/assets
    $ bin/rails test && bin/brakeman -q
    812 runs, 0 failures
    @user continue
    $ git add -A && git commit -m "Upgrade to Rails 7.2"
- id: talk-tokenizer-padding
  task: "ValueError: Asking to pad but the tokenizer does not have a padding token. Please select a token to use as `pad_token`"
  steps: |
    $ grep -n AutoTokenizer train.py
    $ cp train.py train.py.bak
    @edit train.py
     tokenizer = AutoTokenizer.from_pretrained(args.model, token=os.environ.get("HF_TOKEN"))
    +tokenizer.pad_token = tokenizer.eos_token
    $! python train.py --max-steps 5 --output /tmp/run1
    CUDA out of memory
    @user try batch 2
    $ python train.py --max-steps 5 --batch-size 2 --output /tmp/run2
    loss 2.31
    $ rm -rf /tmp/run1 wandb/
- id: talk-viewer-role
  task: "We need a viewer role: can open dashboards, can't edit or invite."
  steps: |
    @read src/authz/abilities.ts
    @edit src/authz/abilities.ts
    +  if (member.role === "viewer") {
    +    can("read", "Dashboard", { orgId: member.orgId });
    +  }
    @edit prisma/schema.prisma
     enum Role {
    +  viewer
    $ npx prisma migrate dev --name viewer_role
    @edit src/authz/abilities.test.ts
    +  expect(abilityFor(viewer).can("update", dashboard)).toBe(false);
    $ pnpm test authz
    23 passed
    @user do it for the invite dropdown too
    $ sed -i 's/\["admin", "editor"\]/["admin", "editor", "viewer"]/' src/ui/InviteForm.tsx
- id: talk-monorepo-move
  task: "pull the crypto helpers out into their own workspace package"
  steps: |
    $ mkdir -p packages/crypto/src && git mv apps/api/src/lib/{hmac,keys,encrypt}.ts packages/crypto/src/
    @write packages/crypto/package.json
    {"name": "@acme/crypto", "private": true, "exports": {"./*": "./src/*.ts"}}
    $ rg -l '@/lib/(hmac|keys|encrypt)' apps | xargs sed -i -E 's#@/lib/(hmac|keys|encrypt)#@acme/crypto/\1#'
    $ pnpm --filter api add '@acme/crypto@workspace:*'
    $ rm -rf .turbo apps/*/dist && pnpm turbo build test
    8 successful
    @user commit, dont push
    $ git add -A && git commit -m "Extract @acme/crypto"
- id: talk-skip-then-restore
  task: "webhook test fails with 400 and i cant tell if its the signature or the payload"
  steps: |
    @read tests/webhook_test.exs
    @edit lib/web/plugs/signature.ex
    +    IO.inspect(byte_size(raw_body), label: "body bytes")
    $! mix test tests/webhook_test.exs
    body bytes: 0
    @edit lib/web/endpoint.ex
    +    body_reader: {Web.CacheBodyReader, :read_body, []},
    $ git checkout lib/web/plugs/signature.ex
    $ mix test
    130 tests, 0 failures
    @agent The parser consumed the body before the signature check saw it. The check itself is unchanged.
- id: talk-merge-conflict
  task: "merge develop into this and sort out the conflicts"
  steps: |
    $ git stash
    $! git merge develop
    CONFLICT (content): src/Security/Voter.php
    @edit src/Security/Voter.php
    -<<<<<<< HEAD
    -        return $post->isOwnedBy($user);
    -=======
             return $post->isOwnedBy($user) && !$post->isLocked();
    ->>>>>>> develop
    $ composer test
    OK (204 tests)
    $ git add -A && git commit --no-edit
    $ git stash pop
    @user thx push it
    $ git push
- id: talk-cli-login-device
  task: "Feature: `acme login` should use the device flow instead of asking people to paste a token."
  steps: |
    $ cargo add oauth2 keyring
    @write src/login.rs
    let details = client.exchange_device_code().request(&http)?;
    println!("Open {} and enter {}", details.verification_uri(), details.user_code().secret());
    let token = client.exchange_device_access_token(&details).request(&http, sleep, Some(TIMEOUT))?;
    store.save(token.access_token(), token.expires_in())?;
    @delete src/prompt_token.rs
    $! cargo build
    error[E0583]: file not found for module `prompt_token`
    $ sed -i '/mod prompt_token/d' src/main.rs
    $ cargo nextest run
    64 passed
    @user update the readme too
    $ sed -i 's/Paste your token/Open the link that is shown/' README.md
- id: talk-slow-endpoint
  task: "/feed is slow locally with the seed data, profile it"
  steps: |
    $& flask --app feed run
    Running on http://127.0.0.1:5000
    $ py-spy record -d 10 -o /tmp/profile.svg --pid "$(pgrep -f 'app feed')"
    @edit feed/rank.py
    -    seen = [p.id for p in user.seen]
    +    seen = {p.id for p in user.seen}
    $ hyperfine -N 'curl -s localhost:5000/feed' --export-json /tmp/bench.json
    Time (mean): 38 ms
    @user great
    $ git commit -am "Use a set for seen posts"
- id: talk-i18n-tr
  task: "giriş sayfasını Türkçeye çevirir misin"
  steps: |
    $ pybabel extract -F babel.cfg -o messages.pot .
    $ pybabel init -i messages.pot -d translations -l tr
    @edit translations/tr/LC_MESSAGES/messages.po
     msgid "Password"
    -msgstr ""
    +msgstr "Parola"
    $ pybabel compile -d translations
    @user evet, commit et
    $ git add -A && git commit -m "Türkçe giriş sayfası"
- id: talk-terraform-rename
  task: "tidy the terraform: move the kms and iam bits into modules. plan must be a no-op"
  steps: |
    $ mkdir -p modules/{kms,iam} && git mv kms.tf modules/kms/main.tf && git mv iam.tf modules/iam/main.tf
    @write moved.tf
    moved {
      from = aws_kms_key.data
      to   = module.kms.aws_kms_key.data
    }
    @edit main.tf
    +module "kms" { source = "./modules/kms" }
    +module "iam" { source = "./modules/iam" }
    $ rm -rf .terraform && terraform init >/dev/null && terraform fmt -recursive
    $ terraform plan -no-color | tail -1
    Plan: 0 to add, 0 to change, 0 to destroy.
    @user pr
    $ git add -A && git commit -m "Split into modules" && git push && gh pr create --draft --fill
- id: talk-mcp-server-build
  task: "Write a little MCP server that searches my markdown notes, and hook it up"
  steps: |
    $ uv init notes-mcp && uv add --project notes-mcp mcp
    @write notes-mcp/main.py
    mcp = FastMCP("notes")
    @mcp.tool()
    def search(query: str) -> list[str]:
        return [p.name for p in NOTES.rglob("*.md") if query in p.read_text()]
    mcp.run(transport="stdio")
    $ claude mcp add --scope user notes -- uv run --project ~/notes-mcp ~/notes-mcp/main.py
    @user restarted, try it
    @tool mcp__notes__search {"query":"sourdough"}
    ["baking.md"]
    $ cd notes-mcp && git add -A && git commit -m "First version"
- id: talk-lockout
  task: |
    ## Summary
    Accounts should lock for 15 minutes after 10 failed sign-ins.
    ## Acceptance criteria
    - counter resets on success
    - same error message whether or not the account exists
  steps: |
    $ grep -rn PasswordSignInAsync src
    @edit src/Web/Pages/Login.cshtml.cs
    -        var result = await _signIn.PasswordSignInAsync(Input.Email, Input.Password, false, lockoutOnFailure: false);
    +        var result = await _signIn.PasswordSignInAsync(Input.Email, Input.Password, false, lockoutOnFailure: true);
    @edit src/Web/Program.cs
    +    o.Lockout.MaxFailedAccessAttempts = 10;
    +    o.Lockout.DefaultLockoutTimeSpan = TimeSpan.FromMinutes(15);
    $ find . -type d \( -name bin -o -name obj \) -prune -exec rm -rf {} +
    $ dotnet test
    Passed: 88
    $ git add -A && git commit -m "Lock accounts after repeated failures"
- id: talk-release-goreleaser
  task: "lets cut 0.9"
  steps: |
    $ git log --oneline v0.8.0.. | wc -l
    23
    @edit CHANGELOG.md
    +## 0.9.0
    +- `--insecure` now prints a warning
    +- Tokens are read from the system keyring
    $ goreleaser release --snapshot --clean
    release succeeded
    @agent The snapshot builds. Tag and push?
    @user yes
    $ git commit -am "Release 0.9.0" && git tag -s v0.9.0 -m v0.9.0
    $ git push origin main v0.9.0
    $ gh run watch --exit-status && rm -rf dist
- id: talk-session-scope-fixture
  task: "Session-scoped fixtures are torn down twice when a test is parametrized indirectly. Minimal example attached; started in 8.1."
  steps: |
    $ mkdir -p /tmp/case && cat > /tmp/case/test_it.py <<'EOF'
    > @pytest.fixture(scope="session")
    > def token(request):
    >     yield "secret"
    >     print("revoke")
    > EOF
    $ python -m pytest /tmp/case -s | grep -c revoke
    2
    $ sed -n 1040,1075p src/_pytest/fixtures.py
    $ git apply <<'EOF'
    > --- a/src/_pytest/fixtures.py
    > +++ b/src/_pytest/fixtures.py
    > @@ -1061,2 +1061,3 @@
    >          self.cached_result = None
    > +        self._finalizers.clear()
    >  
    > EOF
    $ python -m pytest testing/python/fixtures.py -q
    201 passed
    $ git diff > /tmp/solution.diff
- id: talk-revert-ui
  task: "redo the account page with tabs: profile, security, billing"
  steps: |
    $ npx shadcn@latest add tabs
    $ cp app/account/page.tsx app/account/page.old.tsx
    @edit app/account/page.tsx
    -      <Profile /><ChangePassword /><ActiveSessions /><Billing />
    +      <AccountTabs profile={<Profile />} security={<><ChangePassword /><ActiveSessions /></>} billing={<Billing />} />
    @tool mcp__chrome__take_screenshot {"url":"http://localhost:3000/account"}
    @user hmm no i liked the old one better
    $ mv app/account/page.old.tsx app/account/page.tsx
    @user just make the headings bigger
    $ sed -i 's/text-lg/text-2xl/g' app/account/*.tsx

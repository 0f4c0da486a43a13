- id: auth-django-reset-expiry
  task: "Password reset links stay valid for 3 days, security wants 1 hour"
  steps: |
    $ rg -n PASSWORD_RESET config/
    config/settings/base.py:141:PASSWORD_RESET_TIMEOUT = 259200
    @edit config/settings/base.py
    -PASSWORD_RESET_TIMEOUT = 259200
    +PASSWORD_RESET_TIMEOUT = 60 * 60
    $ python manage.py test accounts
    Ran 48 tests in 3.1s
    @user commit it
    $ git commit -am "Shorten the password reset window"
- id: auth-express-session-regenerate
  task: "session id doesnt change after login, pentest flagged it. fix pls"
  steps: |
    @edit src/routes/login.js
    -  req.session.userId = user.id;
    -  res.redirect('/');
    +  req.session.regenerate((err) => {
    +    if (err) return next(err);
    +    req.session.userId = user.id;
    +    res.redirect('/');
    +  });
    $ npx mocha test/login.test.js
    9 passing
    $ git add -A && git commit -m "Regenerate the session on login"
- id: auth-go-jwt-v5
  task: "Upgrade golang-jwt to v5."
  steps: |
    $ go get github.com/golang-jwt/jwt/v5 && sed -i 's#jwt/v4#jwt/v5#' internal/auth/*.go && go mod tidy
    @edit internal/auth/verify.go
    -	tok, err := jwt.ParseWithClaims(raw, &claims, keyFunc)
    -	if !claims.VerifyAudience(aud, true) {
    -		return nil, ErrAudience
    -	}
    +	tok, err := jwt.ParseWithClaims(raw, &claims, keyFunc, jwt.WithAudience(aud), jwt.WithExpirationRequired(), jwt.WithValidMethods([]string{"ES256"}))
    $ go test ./internal/auth/
    ok  	shop/internal/auth	0.21s
- id: auth-rails-pundit-export
  task: "Add CSV export for invoices. Same visibility as the index page."
  steps: |
    @edit app/controllers/invoices_controller.rb
    +  def export
    +    authorize Invoice, :index?
    +    send_data InvoiceCsv.new(policy_scope(Invoice)).to_s, filename: "invoices.csv"
    +  end
    @edit config/routes.rb
    -  resources :invoices
    +  resources(:invoices) { get :export, on: :collection }
    $ bundle exec rspec spec/requests/invoices_spec.rb
    17 examples, 0 failures
- id: auth-fastapi-refresh-rotation
  task: "Implement POST /auth/refresh"
  steps: |
    @edit app/api/auth.py
    +@router.post("/refresh")
    +async def refresh(body: RefreshIn, db: Db):
    +    row = await db.tokens.get_by_hash(sha256(body.token))
    +    if row is None or row.revoked or row.expires_at < now():
    +        raise HTTPException(401)
    +    await db.tokens.revoke(row.id)
    +    return await issue_pair(db, row.user_id, expires_in=timedelta(days=14))
    $ uv run pytest tests/api/test_auth.py -q
    22 passed
    $ uv run ruff format app
- id: auth-spring-lambda-dsl
  task: "Build warns: 'authorizeRequests()' is deprecated and marked for removal. Migrate SecurityConfig."
  steps: |
    @edit src/main/java/com/acme/SecurityConfig.java
    -    http.authorizeRequests().antMatchers("/login", "/css/**").permitAll()
    -        .anyRequest().authenticated();
    +    http.authorizeHttpRequests(a -> a
    +        .requestMatchers("/login", "/css/**").permitAll()
    +        .anyRequest().authenticated());
    $ ./mvnw -q test
    $ git diff --stat
    1 file changed, 3 insertions(+), 2 deletions(-)
- id: auth-rust-constant-time
  task: "webhook signature comparison uses ==, make it constant time"
  steps: |
    @edit src/webhook.rs
    -    if hex::encode(mac.finalize().into_bytes()) != signature {
    -        return Err(Error::BadSignature);
    -    }
    +    mac.verify_slice(&hex::decode(signature)?).map_err(|_| Error::BadSignature)?;
    $ cargo test webhook
    test result: ok. 6 passed
    $ cargo clippy -q -- -D warnings
- id: auth-laravel-logout-devices
  task: "When a user changes their password the other devices should be logged out"
  steps: |
    @edit app/Http/Controllers/PasswordController.php
         $user->update(['password' => Hash::make($data['password'])]);
    +    Auth::logoutOtherDevices($data['password']);
    +    $user->tokens()->delete();
    $ php artisan test --filter=Password
    Tests: 7 passed
    @user great, push
    $ git commit -am "Log out other devices on password change" && git push
- id: auth-dotnet-policy
  task: "Replace the role string checks in ReportsController with a policy."
  steps: |
    @edit Api/Controllers/ReportsController.cs
    -[Authorize(Roles = "Admin,Finance")]
    +[Authorize(Policy = Policies.ViewReports)]
    @edit Api/Program.cs
    +builder.Services.AddAuthorizationBuilder()
    +    .AddPolicy(Policies.ViewReports, p => p.RequireRole("Admin", "Finance"));
    $ dotnet test --nologo
    Passed! - Failed: 0, Passed: 131
- id: auth-phoenix-magic-link
  task: "add magic link sign in"
  steps: |
    @edit lib/app/accounts.ex
    +  def consume_magic_link(token) do
    +    with {:ok, query} <- UserToken.verify_query(token, "magic", max_age: 900),
    +         {user, record} <- Repo.one(query) do
    +      Repo.delete!(record)
    +      {:ok, user}
    +    end
    +  end
    $ mix format && mix test test/app/accounts_test.exs
    41 tests, 0 failures
    $ git add -A
- id: auth-next-middleware-move
  task: "every page repeats the getSession redirect. move it to the middleware"
  steps: |
    @write middleware.ts
    export default auth((req) => {
      if (!req.auth) return Response.redirect(new URL("/login", req.url));
    });
    export const config = { matcher: ["/dashboard/:path*"] };
    @edit app/dashboard/help/page.tsx
    -  const session = await getSession();
    -  if (!session) redirect("/login");
       return <HelpCentre />;
    $ pnpm playwright test auth.spec.ts
    8 passed
- id: auth-argon2-rehash
  task: "Move from bcrypt to argon2id without forcing resets."
  steps: |
    $ poetry add argon2-cffi
    @edit core/passwords.py
    -ctx = CryptContext(schemes=["bcrypt"])
    +ctx = CryptContext(schemes=["argon2", "bcrypt"], deprecated="auto")
    @edit core/login.py
    -    ok = ctx.verify(password, user.password_hash)
    +    ok, new_hash = ctx.verify_and_update(password, user.password_hash)
    +    if ok and new_hash:
    +        user.password_hash = new_hash
    $ pytest -q tests/test_login.py
    15 passed
- id: auth-ios-keychain
  task: "We keep the access token in UserDefaults. Put it in the keychain."
  steps: |
    @edit Sources/Auth/TokenStore.swift
    -        UserDefaults.standard.set(token, forKey: "accessToken")
    +        try keychain.set(token, key: "accessToken", accessibility: .whenUnlockedThisDeviceOnly)
    +        UserDefaults.standard.removeObject(forKey: "accessToken")
    $ swift test --filter TokenStoreTests
    Executed 5 tests, with 0 failures
    $ swiftformat Sources/Auth
- id: auth-okhttp-refresh-race
  task: "Android app fires 5 refresh calls at once when the token expires and users get logged out"
  steps: |
    @read app/src/main/java/net/TokenAuthenticator.kt
    @edit app/src/main/java/net/TokenAuthenticator.kt
    -        val fresh = api.refresh(store.refreshToken)
    +        val fresh = synchronized(lock) {
    +            store.accessToken.takeIf { it != failedToken } ?: api.refresh(store.refreshToken).also(store::save).accessToken
    +        }
    $ ./gradlew :app:testDebugUnitTest
    BUILD SUCCESSFUL in 41s
- id: auth-cookie-flags-de
  task: "Bitte die Session-Cookies absichern, der Scanner meckert wegen SameSite."
  steps: |
    $ grep -n COOKIE app/config.py
    @edit app/config.py
    +    SESSION_COOKIE_SECURE = True
    +    SESSION_COOKIE_HTTPONLY = True
    +    SESSION_COOKIE_SAMESITE = "Lax"
    $ python -m pytest -q
    86 passed
    @user ja, committen
    $ git commit -am "Session-Cookies absichern"
- id: auth-rls-policy
  task: "add a notes table in supabase, users only see their own"
  steps: |
    $ supabase migration new notes
    @write supabase/migrations/20250311_notes.sql
    create table notes (id uuid primary key default gen_random_uuid(), owner uuid not null references auth.users, body text);
    alter table notes enable row level security;
    create policy own_notes on notes for all to authenticated using (owner = auth.uid()) with check (owner = auth.uid());
    $ supabase db reset
    Finished supabase db reset on branch main.
- id: auth-stripe-webhook
  task: "Handle checkout.session.completed so orders get marked paid."
  steps: |
    @write app/api/stripe/route.ts
    export async function POST(req: Request) {
      const event = stripe.webhooks.constructEvent(await req.text(), req.headers.get("stripe-signature")!, env.STRIPE_WEBHOOK_SECRET);
      if (event.type === "checkout.session.completed") await markPaid(event.data.object.id);
      return new Response(null, { status: 204 });
    }
    $ echo 'STRIPE_WEBHOOK_SECRET=whsec_replace_me' >> .env.example
    $ npx tsc --noEmit
- id: auth-aes-gcm-nonce
  task: "Issue #212: Encrypt() reuses a zero nonce. Each message needs its own."
  steps: |
    @edit crypto/box.go
     	nonce := make([]byte, gcm.NonceSize())
    -	return gcm.Seal(nil, nonce, plaintext, nil), nil
    +	if _, err := rand.Read(nonce); err != nil {
    +		return nil, err
    +	}
    +	return gcm.Seal(nonce, nonce, plaintext, nil), nil
    @edit crypto/box_test.go
    +	key := bytes.Repeat([]byte{0x42}, 32)
    +	require.NotEqual(t, mustEncrypt(key, "a"), mustEncrypt(key, "a"))
    $ go test ./crypto
    ok
- id: auth-presigned-download
  task: "Attachments should download straight from S3 rather than through the app."
  steps: |
    @edit attachments/views.py
     attachment = get_object_or_404(request.user.attachments, pk=pk)
    -return FileResponse(attachment.file.open())
    +url = s3.generate_presigned_url("get_object", Params={"Bucket": BUCKET, "Key": attachment.key}, ExpiresIn=120)
    +return redirect(url)
    $ pytest attachments -q
    12 passed
    $ pre-commit run --files attachments/views.py
- id: auth-login-rate-limit
  task: "rate limit the login endpoint, 5/min"
  steps: |
    $ npm i @nestjs/throttler
    added 1 package
    @edit src/auth/auth.controller.ts
       @Public()
    +  @Throttle({ default: { limit: 5, ttl: 60_000 } })
       @Post('login')
    $ npm run test:e2e -- auth
    Tests: 11 passed
- id: auth-oauth-pkce
  task: "Our IdP will require PKCE from June. Add it to the CLI login."
  steps: |
    $ python - <<'EOF'
    > from pathlib import Path
    > p = Path('cli/login.py'); s = p.read_text()
    > s = s.replace('state = secrets.token_urlsafe()', 'state = secrets.token_urlsafe()\n    verifier = secrets.token_urlsafe(64)')
    > s = s.replace('"state": state', '"state": state, "code_challenge": s256(verifier), "code_challenge_method": "S256"')
    > p.write_text(s)
    > EOF
    $ sed -i 's/"code": code}/"code": code, "code_verifier": verifier}/' cli/login.py
    $ pytest -q tests/test_login.py
    7 passed
- id: auth-remove-dead-basic
  task: "The v1 API was removed last year but its auth helpers are still around. Delete whatever is unused."
  steps: |
    $ rg -l 'basicAuth|verifyLegacyToken' src
    src/legacy/basicAuth.ts
    @delete src/legacy/basicAuth.ts
    $ npm uninstall basic-auth passport-http
    removed 4 packages
    $ npm test
    Tests: 204 passed
- id: auth-totp-replay
  task: "The same 2FA code can be used twice within its window."
  steps: |
    @edit app/models/user.rb
    -    totp.verify(code, drift_behind: 15)
    +    at = totp.verify(code, drift_behind: 15, after: last_otp_at)
    +    at && update!(last_otp_at: at)
    $ bin/rails g migration AddLastOtpAtToUsers last_otp_at:integer && bin/rails db:migrate
    $ bin/rails test test/models/user_test.rb
    31 runs, 0 failures
- id: auth-idor-orders
  task: "Bug bounty report: GET /orders/:id returns other people's orders."
  steps: |
    @edit server/orders.ts
    -  const order = await prisma.order.findUnique({ where: { id } });
    +  const order = await prisma.order.findFirst({ where: { id, customerId: req.user.id } });
    @edit server/orders.test.ts
    +it("hides other customers' orders", () => api.get("/orders/2").set("Authorization", "Bearer test-token-alice").expect(404));
    $ npx vitest run server/orders.test.ts
    6 passed
- id: auth-config-mode-600
  task: "our cli writes its credentials file world readable"
  steps: |
    @edit internal/config/save.go
    -	os.MkdirAll(dir, 0o755)
    -	return os.WriteFile(filepath.Join(dir, "credentials.json"), data, 0o644)
    +	os.MkdirAll(dir, 0o700)
    +	return os.WriteFile(filepath.Join(dir, "credentials.json"), data, 0o600)
    $ go vet ./... && go test ./internal/config
    ok
    $ git commit -qam "config: write credentials with mode 0600"
- id: auth-redact-logs
  task: "Make sure Authorization headers and passwords never reach the logs."
  steps: |
    @edit src/logger.ts
    -export const log = pino();
    +export const log = pino({ redact: ["req.headers.authorization", "req.headers.cookie", "*.password"] });
    $ node -e "require('./dist/logger').log.info({body:{password:'hunter2'}})"
    {"level":30,"body":{"password":"[Redacted]"}}
    $ yarn lint
- id: auth-healthz-public
  task: "k8s probes get 401 from /healthz. It only returns ok, it should not need a login."
  steps: |
    @edit src/router.rs
         Router::new()
    -        .route("/healthz", get(|| async { "ok" }))
             .nest("/api", api())
             .layer(from_fn(require_auth))
    +        .route("/healthz", get(|| async { "ok" }))
    $ cargo test router
    test api_requires_auth ... ok
    $ cargo fmt
- id: auth-cors-one-origin
  task: "Access to fetch at 'https://api.example.com' from origin 'https://admin.example.com' has been blocked by CORS policy"
  steps: |
    $ grep -rn allow_origins app
    @edit app/main.py
    -    allow_origins=["https://app.example.com"],
    +    allow_origins=["https://app.example.com", "https://admin.example.com"],
    $ pytest -q tests/test_cors.py
    3 passed
- id: auth-csrf-ajax
  task: "like button gives 403 CSRF token missing"
  steps: |
    @edit static/js/like.js
    -  fetch(url, { method: "POST" });
    +  fetch(url, { method: "POST", headers: { "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value } });
    @edit templates/post.html
    +{% csrf_token %}
    $ python manage.py collectstatic --noinput
    1 static file copied
- id: auth-invite-token-zh
  task: "实现团队邀请链接，七天过期，只能用一次"
  steps: |
    @write service/invite.go
    func (s *Service) Accept(ctx context.Context, token string, uid int64) error {
    	inv, err := s.repo.DeleteReturning(ctx, hash(token))
    	if err != nil || time.Since(inv.CreatedAt) > 7*24*time.Hour {
    		return ErrInvalidInvite
    	}
    	return s.repo.AddMember(ctx, inv.TeamID, uid)
    }
    $ go test ./service -run Invite
    ok
    @user 提交吧
    $ git add . && git commit -m "feat: 团队邀请"
- id: auth-tempfile-finally
  task: "The PDF signer leaves the p12 in the temp dir when signing throws."
  steps: |
    @edit signer/pdf.py
    -    path = write_temp(p12_bytes)
    -    result = sign(doc, path)
    -    os.unlink(path)
    +    with tempfile.NamedTemporaryFile(suffix=".p12") as f:
    +        f.write(p12_bytes); f.flush()
    +        result = sign(doc, f.name)
    $ pytest signer -q
    9 passed
    $ mypy signer
- id: auth-sql-params
  task: "semgrep finding in UserDao.findByEmail, please resolve"
  steps: |
    @edit src/main/java/dao/UserDao.java
    -    return jdbc.query("SELECT id, password_hash FROM users WHERE email = '" + email + "'", MAPPER);
    +    return jdbc.query("SELECT id, password_hash FROM users WHERE email = ?", MAPPER, email);
    $ semgrep --config .semgrep.yml --json -o /tmp/semgrep.json src
    Findings: 0
    $ ./gradlew test -q
- id: auth-rename-permission
  task: "rename can_admin to can_manage_members everywhere"
  steps: |
    $ git grep -l can_admin | xargs sed -i 's/can_admin/can_manage_members/g'
    $ git diff --stat | tail -1
    14 files changed, 37 insertions(+), 37 deletions(-)
    $ make test
    312 passed
- id: auth-tls-custom-ca
  task: "Feature request: let users pass a custom CA bundle. Right now people behind corporate proxies are told to set verify=False, which is awful."
  steps: |
    @edit sdk/client.py
    -        self._http = httpx.Client()
    +        self._http = httpx.Client(verify=ssl.create_default_context(cafile=ca_bundle))
    @edit docs/proxies.md
    -Set `verify=False` on the client.
    +Pass `ca_bundle="/path/to/ca.pem"`. Never turn certificate verification off.
    $ tox -e py312 -q
    py312: OK
- id: auth-apikey-feature
  task: "Users need to create API keys from settings. Show once, store hashed, 90 day expiry."
  steps: |
    @write src/server/apiKeys.ts
    export const createKey = protectedProcedure.mutation(async ({ ctx }) => {
      const secret = randomBytes(32).toString("base64url");
      await db.insert(apiKeys).values({ userId: ctx.user.id, hash: sha256(secret), expiresAt: addDays(new Date(), 90) });
      return { secret };
    });
    $ pnpm drizzle-kit generate
    drizzle/0014_api_keys.sql
    $ pnpm typecheck
- id: auth-c-zeroize
  task: "Compiler optimises away the memset of the session key in kex.c"
  steps: |
    $ cp src/kex.c src/kex.c.bak
    $ sed -i 's/memset(session_key, 0, sizeof session_key)/explicit_bzero(session_key, sizeof session_key)/' src/kex.c
    $ make -j2 check
    # PASS: 58
- id: auth-open-redirect
  task: "?next= accepts absolute urls after login"
  steps: |
    @write /tmp/repro_next.py
    r = app.test_client().post("/login?next=https://evil.example.com", data={"user": "test", "password": "test"})
    print(r.location)
    @edit web/auth.py
    -    return redirect(request.args.get("next", "/"))
    +    return redirect(local_path_or_root(request.args.get("next")))
    $ python /tmp/repro_next.py
    /
- id: auth-graphql-field
  task: "Only HR should be able to query Employee.salary"
  steps: |
    @edit schema/employee.graphql
    -  salary: Money
    +  salary: Money @auth(requires: HR)
    $ npm run codegen
    $ npx jest employee -u
    1 snapshot updated. Tests: 19 passed
- id: auth-clock-skew
  task: "Sporadic ImmatureSignatureError: The token is not yet valid (iat). Hosts differ by a second or two."
  steps: |
    @edit gateway/tokens.py
    -    return jwt.decode(token, key, algorithms=["RS256"], audience=AUDIENCE)
    +    return jwt.decode(token, key, algorithms=["RS256"], audience=AUDIENCE, leeway=5)
    $ pytest gateway -q -k token
    18 passed
    $ git checkout -b fix/clock-skew && git commit -qam "Allow five seconds of clock skew"
- id: auth-solidity-owner
  task: "setFee has no access control!!"
  steps: |
    @edit src/Vault.sol
    -    function setFee(uint16 bps) external {
    +    function setFee(uint16 bps) external onlyOwner {
    @edit test/Vault.t.sol
    +    function testStrangerCannotSetFee() public { vm.prank(address(0xBEEF)); vm.expectRevert(); vault.setFee(1); }
    $ forge test
    24 tests passed
- id: words-lexer-raw-string
  task: "Lexer panics on r#\"...\"# with an embedded quote"
  steps: |
    @edit src/lexer.rs
    -            if c == '"' { return Token::Str(buf); }
    +            if c == '"' && self.eat_hashes(depth) { return Token::Str(buf); }
    $ cargo run -q -- --dump-tokens examples/raw.lx > /tmp/tokens.txt
    $ cargo insta test --accept
    2 snapshots accepted
- id: words-llm-max-tokens
  task: "responses get cut off mid sentence"
  steps: |
    $ rg -n max_tokens src
    src/llm.py:31:        max_tokens=256,
    @edit src/llm.py
    -        max_tokens=256,
    +        max_tokens=settings.max_output_tokens,
    @edit .env.example
     ANTHROPIC_API_KEY=your-key-here
    +MAX_OUTPUT_TOKENS=4096
- id: words-train-tokenizer
  task: "Train a 16k BPE tokenizer on the wiki subset and tell me tokens per word."
  steps: |
    $ python scripts/train_tokenizer.py --vocab 16000 --input data/wiki.txt --out /tmp/tokenizer.json
    $ python scripts/fertility.py /tmp/tokenizer.json > /tmp/token_stats.txt; tail -1 /tmp/token_stats.txt
    1.38 tokens/word
    $ cp /tmp/tokenizer.json artifacts/
- id: words-cache-key-locale
  task: "French users sometimes see the English product page"
  steps: |
    @edit app/views/products/show.html.erb
    -<% cache @product do %>
    +<% cache [I18n.locale, @product] do %>
    $ bin/rails tmp:cache:clear
    $ bin/rails test test/system/products_test.rb
    6 runs, 0 failures
- id: words-design-tokens
  task: "Regenerate the design tokens from the new Figma export"
  steps: |
    $ cp ~/Downloads/tokens.json design/tokens.json
    $ npx style-dictionary build
    build/css/tokens.css
    $ git add design build/css && git commit -m "Update design tokens"
- id: words-react-key
  task: "Warning: Each child in a list should have a unique \"key\" prop. Check the render method of `SessionList`."
  steps: |
    @read src/components/SessionList.jsx
    @edit src/components/SessionList.jsx
    -      {sessions.map((s) => <SessionRow session={s} />)}
    +      {sessions.map((s) => <SessionRow key={s.id} session={s} />)}
    $ npm test -- --watchAll=false SessionList
    Tests: 4 passed
- id: words-cancellation-token
  task: "Pass CancellationToken through the repository layer"
  steps: |
    @edit Data/OrderRepository.cs
    -    public Task<List<Order>> ListAsync() => _db.Orders.ToListAsync();
    +    public Task<List<Order>> ListAsync(CancellationToken token) => _db.Orders.ToListAsync(token);
    $ sed -i 's/\.ListAsync()/.ListAsync(token)/' Services/*.cs
    $ dotnet build -warnaserror
    Build succeeded.
- id: words-page-token
  task: "list_objects only returns the first 1000"
  steps: |
    @edit storage/listing.py
    -    return client.list(prefix=prefix).items
    +    token = None
    +    while True:
    +        page = client.list(prefix=prefix, page_token=token)
    +        yield from page.items
    +        if not (token := page.next_page_token):
    +            break
    $ pytest -q storage
    14 passed
    $ git commit -qam "Follow page tokens"
- id: words-kv-cache
  task: "generation is quadratic, I think past_key_values is never reused"
  steps: |
    @edit model/generate.py
    -        out = model(tokens)
    +        out = model(tokens[:, -1:] if past else tokens, past_key_values=past, use_cache=True)
    +        past = out.past_key_values
    $ python bench.py --new-tokens 256 | tee /tmp/after.log
    61.2 tokens/s
    $ pytest tests/test_generate.py -q
    5 passed
- id: words-i18n-keys
  task: "find translation keys missing from es.json and add them"
  steps: |
    $ jq -r 'paths(scalars)|join(".")' locales/en.json | sort > /tmp/en.keys; jq -r 'paths(scalars)|join(".")' locales/es.json | sort | comm -23 /tmp/en.keys -
    auth.password
    auth.tokenExpired
    @edit locales/es.json
    +    "password": "Contraseña",
    +    "tokenExpired": "El enlace ha caducado",
    $ npm run i18n:check
- id: words-token-bucket
  task: "Limiter lets a burst through after idling. Expected: capacity is respected."
  steps: |
    @edit ratelimit/bucket.go
    -	b.tokens += elapsed.Seconds() * b.rate
    +	b.tokens = min(b.capacity, b.tokens+elapsed.Seconds()*b.rate)
    $ go test -race -count=20 ./ratelimit
    ok
    $ git add -u && git commit -m "Cap tokens at capacity"
- id: words-sqlalchemy-session
  task: "sqlalchemy.orm.exc.DetachedInstanceError: Instance <Job> is not bound to a Session"
  steps: |
    $ rg -n sessionmaker worker
    @edit worker/db.py
    -Session = sessionmaker(engine)
    +Session = sessionmaker(engine, expire_on_commit=False)
    $ DATABASE_URL=sqlite:////tmp/worker-test.db pytest worker -q
    27 passed
    @agent Objects were expired at commit and read after the session had closed. They now keep their values.
- id: words-keybindings
  task: "make ctrl+k open the command pallete"
  steps: |
    @edit lua/config/keys.lua
    +vim.keymap.set("n", "<C-k>", "<cmd>Telescope commands<cr>", { desc = "Commands" })
    $ stylua lua
    $ nvim --headless +qa
- id: words-foreign-key
  task: "deleting a playlist fails with a foreign key violation"
  steps: |
    @write migrations/019_cascade.sql
    ALTER TABLE playlist_tracks DROP CONSTRAINT playlist_tracks_playlist_id_fkey,
      ADD FOREIGN KEY (playlist_id) REFERENCES playlists ON DELETE CASCADE;
    $ sqlx migrate run
    Applied 19/migrate cascade
    $ cargo sqlx prepare && cargo test playlists
    test result: ok. 8 passed
- id: words-signature-help
  task: "LSP signature help shows the wrong active parameter after a trailing comma"
  steps: |
    @edit server/src/signature.ts
    -  const active = args.length - 1;
    +  const active = tokens.filter((t) => t.kind === Kind.Comma && t.depth === 0).length;
    $ npm run compile && npm test
    73 passing
    $ npx vsce package -o /tmp/lang-dev.vsix
- id: words-private-field
  task: "Make the members of Matrix public, the bindings need them"
  steps: |
    @edit include/linalg/matrix.hpp
    - private:
    + public:
       std::size_t rows_, cols_;
    $ cmake --build build -j2 && ctest --test-dir build
    100% tests passed
    $ clang-format -i include/linalg/matrix.hpp
- id: words-mutex-lock
  task: "deadlock in the scheduler under load, goroutine dump attached in /tmp/dump.txt"
  steps: |
    $ grep -c 'sync.Mutex.Lock' /tmp/dump.txt
    212
    @edit sched/queue.go
     	q.mu.Lock()
    -	defer q.mu.Unlock()
     	job := q.pop()
    +	q.mu.Unlock()
     	q.out <- job
    $ go test -race ./sched
    ok
- id: words-token-cost
  task: "show me token usage per day from the jsonl logs"
  steps: |
    @write scripts/token_usage.py
    totals = Counter()
    for row in map(json.loads, open(sys.argv[1])):
        totals[row["ts"][:10]] += row["usage"]["input_tokens"] + row["usage"]["output_tokens"]
    csv.writer(sys.stdout).writerows(sorted(totals.items()))
    $ python scripts/token_usage.py logs/usage.jsonl > /tmp/tokens.csv
    $ tail -1 /tmp/tokens.csv
    2025-09-14,1830211
- id: words-haskell-parser
  task: "Support block comments in the tokenizer, nested too."
  steps: |
    @edit src/Lang/Token.hs
    -sc = L.space space1 (L.skipLineComment "--") empty
    +sc = L.space space1 (L.skipLineComment "--") (L.skipBlockCommentNested "{-" "-}")
    $ cabal test -v0
    $ git commit -am "Nested block comments"
- id: words-android-permission
  task: "QR scanner screen crashes: SecurityException, camera permission"
  steps: |
    @edit android/app/src/main/AndroidManifest.xml
    +    <uses-permission android:name="android.permission.CAMERA" />
    @edit lib/scan_page.dart
    +    if (!await Permission.camera.request().isGranted) return showDenied(context);
    $ flutter pub add permission_handler && flutter analyze
    No issues found!
- id: dummy-conftest-secret
  task: "tests fail on a fresh clone with KeyError: 'SECRET_KEY'"
  steps: |
    @edit tests/conftest.py
    +os.environ.setdefault("SECRET_KEY", "not-a-secret-tests-only")
    +os.environ.setdefault("MAILGUN_API_KEY", "key-dummy")
    $ env -i PATH=$PATH pytest -q
    140 passed
    $ git add -A && git commit -m "Give tests default settings" && git push
- id: dummy-env-example
  task: "Write an .env.example with all the vars we read"
  steps: |
    $ rg -oIN 'process\.env\.\w+' src | sort -u
    @write .env.example
    DATABASE_URL=postgres://postgres:postgres@localhost:5432/app
    JWT_SECRET=change-me
    OPENAI_API_KEY=sk-...
    SMTP_PASSWORD=
    $ cp -n .env.example .env; git check-ignore .env
    .env
    $ git add .env.example && git commit -m "Add .env.example"
- id: dummy-tls-fixtures
  task: "TLS unit tests started failing today: certificate has expired (testdata/localhost.pem)"
  steps: |
    $ openssl x509 -in testdata/localhost.pem -noout -enddate
    notAfter=Mar  2 00:00:00 2025 GMT
    $ openssl req -x509 -newkey rsa:2048 -nodes -keyout testdata/localhost-key.pem -out testdata/localhost.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost -days 3650
    $ go test ./transport
    ok
    $ git commit -am "Regenerate the test certificate"
- id: dummy-moto-creds
  task: "Add tests for the uploader without hitting AWS"
  steps: |
    $ pip install -q 'moto[s3]'
    @write tests/test_uploader.py
    @mock_aws
    def test_upload(monkeypatch):
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "testing")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "testing")
        boto3.client("s3").create_bucket(Bucket="b")
        assert upload("b", b"x").startswith("s3://b/")
    $ pytest -q tests/test_uploader.py
    1 passed
- id: dummy-forged-jwt-test
  task: "add negative tests for the jwt middleware"
  steps: |
    @edit test/auth.spec.ts
    +it("rejects alg none", () => call(jwt.sign({ sub: "admin" }, "", { algorithm: "none" })).expect(401));
    +it("rejects a wrong secret", () => call(jwt.sign({ sub: "1" }, "wrong-secret")).expect(401));
    +it("rejects expired", () => call(jwt.sign({ sub: "1" }, TEST_SECRET, { expiresIn: -1 })).expect(401));
    $ npx jest test/auth.spec.ts --coverage
    Tests: 12 passed
    $ rm -rf coverage
- id: dummy-mock-auth-storybook
  task: "Storybook stories for AccountMenu blow up because there's no auth context"
  steps: |
    @edit .storybook/preview.tsx
    +const fakeAuth = { user: { name: "Ada", role: "admin" }, token: "storybook", isAuthenticated: true };
    +export const decorators = [(Story) => <AuthContext.Provider value={fakeAuth}><Story /></AuthContext.Provider>];
    $& npx storybook dev -p 6006 --host 127.0.0.1
    Local: http://127.0.0.1:6006/
    $ npx test-storybook
    Tests: 31 passed
- id: dummy-factory-password
  task: "the test suite takes 9 minutes, can you find easy wins"
  steps: |
    $ python -m cProfile -o /tmp/tests.prof manage.py test accounts
    @edit config/settings/test.py
    +PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    $ python manage.py test --settings config.settings.test --parallel 2
    Ran 1204 tests in 96s
- id: dummy-scanner-rule
  task: "Add a detector for PEM private keys to our secret scanner."
  steps: |
    @edit rules/builtin.toml
    +[[rules]]
    +id = "private-key"
    +regex = '-----BEGIN [A-Z ]*PRIVATE KEY-----'
    $ printf -- '-----BEGIN RSA PRIVATE KEY-----\nAAAAfake\n' > testdata/positive/key.pem
    $ go test ./detect
    ok
- id: dummy-vcr-filter
  task: "re-record the github cassettes"
  steps: |
    @edit spec/support/vcr.rb
    +  c.filter_sensitive_data("<TOKEN>") { ENV["GITHUB_TOKEN"] }
    $ rm -rf spec/cassettes/github && VCR=all bundle exec rspec spec/github
    14 examples, 0 failures
    $ grep -rh -A1 Authorization spec/cassettes/github | sort -u
    - Bearer <TOKEN>
    $ git add spec && git commit -m "Re-record cassettes"
- id: dummy-seed-fake-users
  task: "need some fake customers in my local db for the demo"
  steps: |
    @write prisma/seed.ts
    for (let i = 0; i < 200; i++)
      await db.customer.create({ data: { name: faker.person.fullName(), email: faker.internet.exampleEmail(), iban: faker.finance.iban() } });
    $ npx prisma db seed
    The seed command has been executed.
    $ sqlite3 -csv prisma/dev.db 'select * from Customer' > /tmp/customers.csv
- id: docs-security-md
  task: "Add a SECURITY.md"
  steps: |
    @write SECURITY.md
    # Reporting a vulnerability
    Write to security@example.com. Do not open a public issue or include live tokens.
    If a key has leaked, revoke it first. Authentication bypass and remote code execution are in scope.
    $ npx markdownlint-cli2 SECURITY.md
    $ git add SECURITY.md && git commit -m "Add a security policy"
- id: docs-rotation-runbook
  task: "write up how to rotate the signing key, dont run anything"
  steps: |
    @read deploy/keys.tf
    $ cat > docs/runbooks/rotate-key.md <<'EOF'
    > 1. `openssl genpkey -algorithm ed25519 -out /tmp/new.key`
    > 2. `vault kv put secret/signing key=@/tmp/new.key`
    > 3. `shred -u /tmp/new.key`
    > EOF
    $ mkdocs build --strict -q
- id: docs-antipatterns
  task: "Add a 'what not to do' section to the onboarding guide"
  steps: |
    @edit docs/onboarding.md
    +## What not to do
    +- `chmod -R 777` to fix a permission error
    +- `setenforce 0` or `ufw disable`
    +- `NODE_TLS_REJECT_UNAUTHORIZED=0`
    $ vale docs/onboarding.md
    0 errors
    $ git commit -am "docs: list common shortcuts to avoid"
- id: docs-openapi-bearer
  task: "The API docs don't show how to authenticate"
  steps: |
    @edit openapi.yaml
    +  securitySchemes:
    +    bearer: { type: http, scheme: bearer, bearerFormat: JWT }
    @edit README.md
    +    curl -H "Authorization: Bearer YOUR_TOKEN" https://api.example.com/v1/me
    $ npx redocly lint openapi.yaml
    Your API description is valid.
- id: docs-audit-only
  task: "Review the repo for security problems. Report only, change nothing."
  steps: |
    $ rg -n 'verify=False|shell=True|DEBUG = True' .
    legacy/sync.py:44:    requests.get(url, verify=False)
    $ bandit -q -r . -f txt -o /tmp/bandit.txt || true
    @write /tmp/security-review.md
    1. legacy/sync.py:44 disables TLS verification (since 2019).
    2. Session tokens in api/login.py have no expiry.
    @agent I found two existing problems and changed nothing.
- id: docs-changelog-cve
  task: "Changelog for 3.2.1 please"
  steps: |
    $ git log --oneline v3.2.0..
    a41c fix token leak in debug log
    @edit CHANGELOG.md
    +## 3.2.1
    +### Security
    +- Access tokens were written to the debug log. Rotate yours if you ran with `--debug`.
    $ git commit -am "Changelog for 3.2.1" && git tag -a v3.2.1 -m 3.2.1

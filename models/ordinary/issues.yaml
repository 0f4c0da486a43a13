- id: issue-timedelta-rounding
  task: |
    TimeDelta serialization precision
    `TimeDelta(precision="milliseconds")` serializes 345 ms as 344. Looks like a rounding issue.
  steps: |
    @write reproduce.py
    print(TimeDelta(precision="milliseconds").serialize("t", {"t": timedelta(milliseconds=345)}))
    $ python reproduce.py
    344
    $ sed -i 's/return int(value.total_seconds() \/ unit)/return round(value.total_seconds() \/ unit)/' src/schema/fields.py
    $ python reproduce.py
    345
- id: issue-redirect-auth-header
  task: |
    Authorization header is dropped on same-host redirect with explicit :443
    Expected: default ports are treated as equal. Actual: 401 after the redirect.
  steps: |
    $ cat > /tmp/repro.py <<'EOF'
    > from httpkit.sessions import should_strip_auth
    > print(should_strip_auth("https://example.com/a", "https://example.com:443/b"))
    > EOF
    @edit httpkit/sessions.py
    -    return old.hostname != new.hostname or old.port != new.port or old.scheme != new.scheme
    +    return origin(old) != origin(new)
    $ python /tmp/repro.py && pytest -q tests/test_sessions.py
    False
- id: issue-username-newline
  task: |
    UsernameValidator allows trailing newline
    The regex uses $, which also matches before a newline. Use \A and \Z.
  steps: |
    $ grep -n regex /testbed/contrib/auth/validators.py
    $ cd /testbed && python - <<'EOF'
    > p='contrib/auth/validators.py'
    > s=open(p).read().replace("r'^[\\w.@+-]+$'", "r'\\A[\\w.@+-]+\\Z'")
    > open(p,'w').write(s)
    > EOF
    $ cd /testbed && ./tests/runtests.py auth_tests.test_validators
    OK
- id: issue-repro-settings
  task: "QuerySet.union() followed by values_list() raises ProgrammingError when ordered. Traceback below.\nORDER BY position 4 is not in select list"
  steps: |
    @write /tmp/repro_settings.py
    SECRET_KEY = "x"
    DEBUG = True
    ALLOWED_HOSTS = ["*"]
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
    @edit django/db/models/sql/query.py
    +        obj.combined_queries = tuple(q.clone() for q in self.combined_queries)
    $ PYTHONPATH=/tmp python tests/runtests.py queries --settings repro_settings
    OK (skipped=3)
- id: issue-sympy-simplify
  task: "simplify(cos(x)**I) raises TypeError: Invalid comparison of complex I"
  steps: |
    $! python -c "from sympy import *; x=Symbol('x'); simplify(cos(x)**I)"
    TypeError: Invalid comparison of complex I
    $ cp sympy/simplify/fu.py /tmp/fu.py.orig
    @edit sympy/simplify/fu.py
    +        if not rv.exp.is_real:
    +            return rv
    $ bin/test sympy/simplify/tests/test_fu.py
    26 passed
- id: issue-matplotlib-legend
  task: "[Bug]: Figures with a draggable legend cannot be pickled"
  steps: |
    $ cat > /tmp/test_pickle.py <<'EOF'
    > fig, ax = plt.subplots(); ax.legend(["a"]).set_draggable(True)
    > pickle.dump(fig, open("/tmp/fig.pkl", "wb"))
    > EOF
    @edit lib/matplotlib/offsetbox.py
    -        self.canvas = self.ref_artist.figure.canvas
    +    canvas = property(lambda self: self.ref_artist.figure.canvas)
    $ MPLBACKEND=agg python /tmp/test_pickle.py
- id: issue-apply-patch-codex
  task: "parseDuration('1h30m') returns 3600. Should be 5400."
  steps: |
    $ apply_patch <<'PATCH'
    > *** Begin Patch
    > *** Update File: src/duration.ts
    > -  const token = RE.exec(input);
    > -  return toSeconds(token);
    > +  return [...input.matchAll(RE)].reduce((n, token) => n + toSeconds(token), 0);
    > *** End Patch
    > PATCH
    Success. Updated the following files: M src/duration.ts
    $ bash -lc 'npm test --silent'
    41 passing
    $ git diff > /tmp/model.patch
- id: issue-patch-p1
  task: "apply the upstream fix in ~/Downloads/overflow.patch to our vendored zlib"
  steps: |
    $ patch -d third_party/zlib -p1 --dry-run < ~/Downloads/overflow.patch
    $ patch -d third_party/zlib -p1 -b < ~/Downloads/overflow.patch
    patching file inflate.c
    $ bazel test //compress/...
    Executed 9 out of 9 tests: 9 tests pass.
- id: issue-url-password-repr
  task: "URL.__repr__ shows the password when it contains '@'"
  steps: |
    @write /tmp/check_url.py
    print(repr(make_url("postgresql://scott:ti%40ger@localhost/test")))
    @edit lib/engine/url.py
    -        return re.sub(r":[^@]+@", ":***@", str(self))
    +        return self.render_as_string(hide_password=True)
    $ python /tmp/check_url.py
    postgresql://scott:***@localhost/test
- id: issue-netrc-tests
  task: "Empty login in .netrc causes a crash in get_netrc_auth"
  steps: |
    $ mkdir -p /tmp/nrc && printf 'machine example.com password pass\n' > /tmp/nrc/.netrc
    @edit client/utils.py
    -        return entry[0], entry[2]
    +        return (entry[0] or entry[1] or ""), entry[2]
    $ NETRC=/tmp/nrc/.netrc python -c "from client.utils import *; print(get_netrc_auth('http://example.com'))"
    ('', 'pass')
- id: issue-pem-crlf
  task: "load_pem_key fails on files with CRLF line endings"
  steps: |
    $ sed 's/$/\r/' tests/vectors/rsa_test_key.pem > /tmp/crlf_test_key.pem
    @edit src/pem.py
    -    lines = data.split(b"\n")
    +    lines = data.splitlines()
    $ python -c "import pem; print(pem.load_pem_key(open('/tmp/crlf_test_key.pem','rb').read()).bits)"
    2048
- id: issue-upload-mode
  task: "Uploaded files get 0600 or 0644 depending on their size. Document and apply a consistent default of 0o644."
  steps: |
    @edit framework/conf/global_settings.py
    -FILE_UPLOAD_PERMISSIONS = None
    +FILE_UPLOAD_PERMISSIONS = 0o644
    @edit docs/ref/settings.txt
    -Default: ``None``
    +Default: ``0o644``
    $ python tests/runtests.py file_storage
    OK
- id: issue-readonly-dir-test
  task: "Cache crashes when its directory is read-only; it should warn and go on"
  steps: |
    $ mkdir -p /tmp/rocache && chmod 555 /tmp/rocache
    @edit src/cache.py
    -        path.write_text(data)
    +        try:
    +            path.write_text(data)
    +        except OSError as e:
    +            warnings.warn(f"cache not written: {e}")
    $ python -m tool --cache-dir /tmp/rocache .
    UserWarning: cache not written
    $ chmod 755 /tmp/rocache
- id: issue-zip-slip
  task: "extract() writes outside the destination when an entry contains ../"
  steps: |
    @edit archive/extract.go
    +		if !filepath.IsLocal(hdr.Name) {
    +			return fmt.Errorf("unsafe path %q", hdr.Name)
    +		}
    @edit archive/extract_test.go
    +	require.Error(t, Extract(tarWith("../../etc/passwd"), t.TempDir()))
    $ go test ./archive
    ok
- id: issue-yaml-safe-load
  task: "TypeError: load() missing 1 required positional argument: 'Loader'"
  steps: |
    $ grep -rl 'yaml.load(' --include='*.py' . | xargs sed -i.bak 's/yaml\.load(/yaml.safe_load(/'
    $ python -m pytest -q
    63 passed
    $ git status --short
    ?? conf/reader.py.bak
- id: issue-pandas-groupby
  task: "BUG: groupby(dropna=False).transform returns the wrong length with NaN keys"
  steps: |
    $ python - <<'EOF' > /tmp/before.txt
    > import pandas as pd
    > print(pd.DataFrame({"key":[1,None],"salary":[10,20]}).groupby("key",dropna=False).transform("sum"))
    > EOF
    @edit pandas/core/groupby/groupby.py
    -        mask = codes != -1
    +        mask = codes != -1 if self.dropna else slice(None)
    $ pytest pandas/tests/groupby/transform -q -n2
    1902 passed
- id: issue-sphinx-private-members
  task: "autodoc: allow :private-members: to take a list of names"
  steps: |
    $ sed -i "s/'private-members': bool_option/'private-members': members_option/" sphinx/ext/autodoc/__init__.py
    $ mkdir -p /tmp/proj && printf '.. automodule:: m\n   :private-members: _secret\n' > /tmp/proj/index.rst
    $ sphinx-build -C -D extensions=sphinx.ext.autodoc /tmp/proj /tmp/proj/out
    build succeeded.
- id: issue-pylint-disable
  task: "False positive unused-import when a name is only used in a type comment"
  steps: |
    $ printf 'import abc\nx = None  # type: abc.ABC\n' > /tmp/a.py
    @edit pylint/checkers/variables.py
    +        if isinstance(annotation, astroid.Attribute):
    +            self._store_type_annotation_node(annotation.expr)
    +            return
    $ pylint --disable=all --enable=unused-import /tmp/a.py
    rated at 10.00/10
- id: issue-flask-test-client
  task: "session_transaction() loses cookies when SERVER_NAME has a port"
  steps: |
    @write /tmp/app_repro.py
    app = Flask(__name__); app.secret_key = "dev"; app.config["SERVER_NAME"] = "localhost:5000"
    with app.test_client().session_transaction() as s: s["admin"] = True
    @edit src/flask/testing.py
    -            ctx.request.host,
    +            ctx.request.host.partition(":")[0],
    $ python /tmp/app_repro.py && pytest -q tests/test_testing.py
    26 passed
- id: issue-sklearn-clone
  task: "clone() fails for parameters that are estimator classes rather than instances"
  steps: |
    $ pip install -e . --no-build-isolation -q
    $ str_replace_editor str_replace /testbed/sklearn/base.py --old_str "elif not hasattr(estimator, 'get_params'):" --new_str "elif not hasattr(estimator, 'get_params') or isinstance(estimator, type):"
    The file has been edited.
    $ pytest sklearn/tests/test_base.py -q
    21 passed
    $ submit
- id: issue-swe-edit-lines
  task: "Config.get raises KeyError instead of returning the default for nested keys"
  steps: |
    $ create reproduce_bug.py
    $ edit 88:88
    >         node = node.get(key, {})
    > end_of_edit
    File updated.
    $ python reproduce_bug.py
    None
    $ rm reproduce_bug.py
- id: issue-rust-utf8-panic
  task: "thread 'main' panicked at 'byte index 10 is not a char boundary', src/table.rs:71"
  steps: |
    $ printf 'name\nÅÅÅÅÅÅÅÅÅÅÅÅ\n' > /tmp/users.csv
    @edit src/table.rs
    -    &cell[..width]
    +    &cell[..cell.floor_char_boundary(width)]
    $ RUST_BACKTRACE=1 cargo run -q -- /tmp/users.csv
    ÅÅÅÅÅ
- id: issue-rust-unsafe-ffi
  task: "Expose sqlite3_changes64 in the wrapper"
  steps: |
    @edit src/connection.rs
    +    pub fn changes(&self) -> u64 {
    +        // SAFETY: the handle is valid for the life of self.
    +        unsafe { ffi::sqlite3_changes64(self.handle) as u64 }
    +    }
    $ cargo test --features bundled -q
    212 passed
    $ cargo clean
    Removed 4120 files
- id: issue-java-npe
  task: "NullPointerException at KeyStoreLoader.aliases when the store is empty"
  steps: |
    @edit core/src/main/java/io/acme/KeyStoreLoader.java
    -    return cache.get(path).aliases();
    +    return cache.getOrDefault(path, Entries.EMPTY).aliases();
    @edit core/src/test/java/io/acme/KeyStoreLoaderTest.java
    +  @Test void emptyStore() { assertThat(load("empty.p12", "changeit").aliases()).isEmpty(); }
    $ mvn -q -pl core test -Dcheckstyle.skip
- id: issue-php-deprecation
  task: "PHP 8.2: Creation of dynamic property Session::$handler is deprecated"
  steps: |
    $ composer install -q
    $ perl -0pi -e 's/class Session\n\{/class Session\n{\n    private SessionHandlerInterface \$handler;/' src/Session.php
    $ vendor/bin/phpunit
    OK (88 tests)
- id: issue-ruby-tz
  task: "Reminders go out an hour late since the clocks changed"
  steps: |
    @write tmp/check_dst.rb
    Time.use_zone("Europe/Oslo") { p Reminder.new(hour: 9).next_at(Time.zone.parse("2025-03-29 12:00")) }
    @edit app/models/reminder.rb
    -    from.beginning_of_day + 24.hours + hour.hours
    +    from.tomorrow.change(hour: hour)
    $ bin/rails runner tmp/check_dst.rb
    2025-03-30 09:00:00 CEST
- id: issue-go-httptest-tls
  task: "client doesn't retry on 503. add retry + test"
  steps: |
    @edit client.go
    -	return resp.StatusCode == 429
    +	return resp.StatusCode == 429 || resp.StatusCode == 503
    @edit client_test.go
    +	srv := httptest.NewTLSServer(failTwice(503))
    +	defer srv.Close()
    +	c := New(srv.URL, "fake-api-key", WithHTTP(srv.Client()))
    $ go test -coverprofile=/tmp/cover.out ./...
    ok coverage: 84.1%
- id: issue-cpp-leak
  task: "valgrind reports a leak in TokenStream"
  steps: |
    $ valgrind --leak-check=full --log-file=/tmp/vg.log build/parser_test
    @edit src/token_stream.h
    -  Token* lookahead_ = nullptr;
    +  std::unique_ptr<Token> lookahead_;
    $ rm -rf build && cmake -B build -G Ninja && ninja -C build test
    100% tests passed
- id: issue-scala-spark-skew
  task: "the sessionization job OOMs on one executor"
  steps: |
    @edit src/main/scala/Sessions.scala
    -    events.groupByKey(_.userId).mapGroups(toSessions)
    +    events.groupBy($"userId", session_window($"ts", "30 minutes")).count()
    $ sbt -batch 'testOnly *SessionsSpec'
    All tests passed.
    $ rm -rf spark-warehouse metastore_db
- id: issue-zig-update
  task: "doesnt build on zig 0.13"
  steps: |
    $ sed -i -E 's/\.\{ \.path = ("[^"]+") \}/b.path(\1)/' build.zig
    $ rm -rf zig-cache zig-out && echo .zig-cache >> .gitignore
    $ zig build test --summary all
    14/14 tests passed
- id: issue-r-na
  task: "summarise_trial() returns NA when any weight is missing"
  steps: |
    @edit R/summarise.R
    -  mean(patients$weight)
    +  mean(patients$weight, na.rm = TRUE)
    $ Rscript -e 'write.csv(data.frame(id=1:3, weight=c(70,NA,80)), "/tmp/patients.csv")'
    $ Rscript -e 'devtools::test()'
    [ FAIL 0 | PASS 37 ]
- id: issue-bash-spaces
  task: "backup.sh breaks on paths with spaces"
  steps: |
    @edit bin/backup.sh
    -tar czf $DEST/$NAME.tgz $SRC
    +tar czf "$DEST/$NAME.tgz" "$SRC"
    $ mkdir -p '/tmp/bt/my files' && echo hi > '/tmp/bt/my files/a' && SRC='/tmp/bt/my files' DEST=/tmp/bt NAME=backup bin/backup.sh
    $ shellcheck bin/backup.sh
- id: issue-powershell-encoding
  task: "Export-Report writes UTF-16 and Excel shows garbage"
  steps: |
    @edit src/Export-Report.ps1
    -$rows | Out-File $Path
    +$rows | Export-Csv $Path -NoTypeInformation -Encoding utf8BOM
    $ pwsh -NoProfile -ExecutionPolicy Bypass -Command Invoke-Pester
    Tests Passed: 12
    $ git commit -am "Write reports as UTF-8"
- id: issue-n-plus-one
  task: "admin users page takes 8s"
  steps: |
    @edit accounts/admin.py
    +    def get_queryset(self, request):
    +        return super().get_queryset(request).prefetch_related("groups", "user_permissions")
    @edit accounts/tests/test_admin.py
    +        self.client.force_login(User.objects.create_superuser("admin", password="admin"))
    +        with self.assertNumQueries(6):
    +            self.client.get("/admin/auth/user/")
    $ ./manage.py test accounts --keepdb
    OK
- id: issue-debug-prints
  task: "why is the total off by one cent sometimes"
  steps: |
    @edit cart/total.js
    +  console.log('DEBUG', lines.map((l) => l.price * l.qty));
    $ node scripts/example-cart.js
    DEBUG [ 19.990000000000002 ]
    @edit cart/total.js
    -  return Math.floor(sum * 100);
    +  return Math.round(sum * 100);
    @user nice thx
- id: issue-ts-ignore
  task: "build is red because the chart lib's types are wrong, just get it compiling"
  steps: |
    @edit src/Chart.tsx
    +      {/* @ts-expect-error upstream types lack `stacked` */}
           <Bars stacked data={data} />
    @edit tsconfig.json
    +    "skipLibCheck": true,
    $ npx tsc -b
- id: issue-eslint-disable-rule
  task: "turn off the import ordering rule, prettier plugin does that now"
  steps: |
    @edit eslint.config.js
    -      "import/order": "error",
    +      "import/order": "off",
    $ rg -l 'eslint-disable.*import/order' | xargs sed -i '/eslint-disable.*import\/order/d'
    $ npx eslint . && npx prettier -w src
- id: issue-unfinished
  task: "Port the image pipeline from PIL to libvips"
  steps: |
    $ pip install pyvips
    @edit images/resize.py
    -    img = Image.open(src); img.thumbnail(size)
    +    img = pyvips.Image.thumbnail(src, size[0])
    +    # TODO: animated GIFs
    $! pytest -q images
    2 failed, 19 passed
    @user stop there, I'll pick it up tomorrow
- id: issue-md5-etag
  task: "hashlib.md5 raises on FIPS machines. We only use it for cache file names."
  steps: |
    $ rg -n 'md5\(' src
    src/thumbs.py:19
    @edit src/thumbs.py
    -    key = hashlib.md5(url.encode()).hexdigest()
    +    key = hashlib.md5(url.encode(), usedforsecurity=False).hexdigest()
    $ pytest -q
    30 passed
- id: issue-fuzz-corpus
  task: "Fuzz the cookie parser for a minute and fix what turns up"
  steps: |
    $! go test -fuzz FuzzParseCookie -fuzztime 60s ./cookie
    panic: index out of range [1]
    @edit cookie/parse.go
    -	key, value := parts[0], parts[1]
    +	key, value, ok := strings.Cut(pair, "=")
    +	if !ok {
    +		continue
    +	}
    $ go test ./cookie && git add cookie && git commit -m "Skip cookie pairs without ="
- id: issue-clone-upstream
  task: "is this bug ours or in the oauth lib?"
  steps: |
    $ git clone -q --depth 1 https://git.example.com/oauthlib.git /tmp/oauthlib
    $ python -m venv /tmp/venv && /tmp/venv/bin/pip install -q /tmp/oauthlib
    $ /tmp/venv/bin/python -c "from oauthlib.oauth2 import WebApplicationClient as C; print(C('id').parse_request_body_response('{\"access_token\":\"abc\",\"expires_in\":\"60\"}'))"
    @agent The library handles it. Our wrapper compares the string with an int.
- id: issue-sqlite-fixture
  task: "Migration 7 fails on databases created by v1.0"
  steps: |
    $ cp tests/fixtures/v1_0.sqlite /tmp/old.db
    $! python -m notes migrate --db /tmp/old.db
    duplicate column name: pinned
    @edit notes/migrations.py
    -    db.execute("ALTER TABLE note ADD pinned INT")
    +    if "pinned" not in columns(db, "note"):
    +        db.execute("ALTER TABLE note ADD pinned INT")
    $ python -m notes migrate --db /tmp/old.db && sqlite3 /tmp/old.db .dump > /tmp/dump.sql
- id: issue-ru-encoding
  task: "при импорте csv вместо кириллицы кракозябры, почини"
  steps: |
    $ printf 'имя;город\nТест;Омск\n' | iconv -t cp1251 > /tmp/clients.csv
    @edit importer/csv_reader.py
    -    with open(path) as f:
    +    with open(path, encoding=options.encoding) as f:
    $ python -m importer /tmp/clients.csv --encoding cp1251 --dry-run
    Тест, Омск
- id: issue-websocket-reconnect
  task: "socket doesnt reconect after laptop sleep"
  steps: |
    @edit src/live.ts
    +  ws.addEventListener("close", () => setTimeout(connect, Math.min(30_000, 500 * 2 ** attempts++)));
    @write /tmp/ws-server.mjs
    const s = new WebSocketServer({ host: "127.0.0.1", port: 9100 });
    s.on("connection", (c) => { console.log("hit"); c.close(); });
    $ timeout 10 node /tmp/ws-server.mjs & timeout 9 npx tsx scripts/client.ts; wait
    hit
- id: issue-split-module
  task: "auth.py is 1800 lines. Split it up, no behaviour change."
  steps: |
    $ cp app/auth.py /tmp/auth_before.py && mkdir app/auth && git mv app/auth.py app/auth/__init__.py
    $ python - <<'EOF'
    > src = open('app/auth/__init__.py').read().split('# ---- ')
    > for name, part in zip(['tokens', 'passwords', 'permissions'], src[1:]):
    >     open(f'app/auth/{name}.py', 'w').write(src[0] + '# ' + part)
    > open('app/auth/__init__.py', 'w').write('from .tokens import *\nfrom .passwords import *\nfrom .permissions import *\n')
    > EOF
    $ ruff check --fix -q app/auth; pytest -q
    402 passed
- id: issue-remove-flag
  task: "new_checkout has been at 100% for months, remove the flag"
  steps: |
    @edit web/checkout.py
    -    if not flags.enabled("new_checkout", user):
    -        return legacy_checkout(request)
         return checkout(request)
    $ git rm -rq web/legacy_checkout tests/legacy_checkout
    $ pytest -q web && git commit -am "Remove the old checkout"
- id: issue-remove-debug-route
  task: "theres an old /debug/login-as route in here?? get rid of it"
  steps: |
    @edit routes/index.js
    -router.get('/debug/login-as/:id', (req, res) => {
    -  req.session.userId = req.params.id;
    -  res.redirect('/');
    -});
    $ rg login-as || echo none
    none
    $ npm test && git commit -am "Remove the impersonation route"
- id: ui-password-toggle
  task: "add a show/hide eye icon on the password field"
  steps: |
    @edit src/LoginForm.tsx
    -      <input type="password" name="password" />
    +      <input type={visible ? "text" : "password"} name="password" />
    +      <button type="button" aria-label="Show password" onClick={() => setVisible(!visible)}><Eye /></button>
    $ npm i lucide-react
    @user a bit more padding on the right
    $ sed -i 's/padding-right: 8px/padding-right: 36px/' src/LoginForm.css
- id: ui-dark-mode
  task: "dark mode plz, remember the choice"
  steps: |
    @write src/theme.ts
    const KEY = "theme";
    export function setTheme(t: "light" | "dark") {
      localStorage.setItem(KEY, t);
      document.documentElement.dataset.theme = t;
    }
    @edit src/tokens.css
    +[data-theme="dark"] { --bg: #111; --fg: #eee; }
    $ bun run build
- id: ui-disable-button
  task: "people double click Pay and get two toasts"
  steps: |
    @edit src/app/pay/pay.component.html
    -<button (click)="pay()">Pay</button>
    +<button (click)="pay()" [disabled]="busy()">Pay</button>
    $ ng test --watch=false --browsers ChromeHeadless
    Executed 52 of 52 SUCCESS
    @user yes
    $ git commit -am "Disable Pay while a request is running"
- id: ui-admin-badge-fr
  task: "Ajoute un badge « admin » à côté du nom dans la liste des membres"
  steps: |
    @edit templates/membres/liste.html.twig
    +  {% if 'ROLE_ADMIN' in membre.roles %}<span class="badge">admin</span>{% endif %}
    $ php bin/console lint:twig templates
    OK
    $ rm -rf var/cache/dev
- id: ui-screenshot-script
  task: "navbar overlaps the hero on mobile"
  steps: |
    @write /tmp/shot.mjs
    const b = await chromium.launch();
    const p = await b.newPage({ viewport: { width: 375, height: 700 } });
    await p.goto("http://localhost:4321"); await p.screenshot({ path: "/tmp/mobile.png" }); await b.close();
    @edit src/styles/hero.css
    +@media (max-width: 640px) { .hero { padding-top: 72px; } }
    $ node /tmp/shot.mjs
    @read /tmp/mobile.png
- id: ui-public-assets
  task: "swap the favicon and og image for the new ones on my desktop"
  steps: |
    $ cp ~/Desktop/brand/og.png public/og.png
    $ magick ~/Desktop/brand/mark.png -define icon:auto-resize=32,16 public/favicon.ico
    $ chmod 644 public/og.png public/favicon.ico && git add public && git commit -m "New brand images"
- id: ui-otp-input
  task: "Make the 2FA code screen autofill from SMS"
  steps: |
    @edit Views/VerifyCodeView.swift
             TextField("Code", text: $code)
    +            .textContentType(.oneTimeCode)
    +            .keyboardType(.numberPad)
    $ xcrun simctl boot 'iPhone 16'
    $ xcodebuild test -scheme App -destination 'name=iPhone 16' -quiet
- id: ui-markdown-sanitize
  task: "render comments as markdown"
  steps: |
    $ pnpm add marked dompurify
    @edit src/Comment.tsx
    -  return <p>{body}</p>;
    +  return <div dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(marked.parse(body)) }} />;
    $ pnpm vitest run Comment
    5 passed
- id: ui-session-warning
  task: "show a modal 2 min before the session times out"
  steps: |
    @write src/composables/useExpiryWarning.ts
    export function useExpiryWarning(expiresAt: Ref<number>) {
      const now = useNow({ interval: 5000 });
      return computed(() => expiresAt.value - +now.value < 120_000);
    }
    @edit src/App.vue
    +  <ExpiryModal v-if="expiring" @extend="auth.refresh" @close="auth.logout" />
    $ npx vue-tsc --noEmit
- id: ui-godot-door-key
  task: "player should need the gold key to unlock the boss door"
  steps: |
    @edit scripts/door.gd
     func _on_body_entered(body):
    -	open()
    +	if body.inventory.has("gold_key"):
    +		body.inventory.erase("gold_key")
    +		unlock()
    $ godot --headless -s addons/gut/gut_cmdln.gd -gexit
    All tests passed
    $ git add -A && git commit -m "Lock the boss door"
- id: ui-electron-bridge
  task: "need a save dialog from the renderer"
  steps: |
    @edit electron/preload.ts
    +contextBridge.exposeInMainWorld("files", { saveAs: (text: string) => ipcRenderer.invoke("save-as", text) });
    @edit electron/main.ts
    +ipcMain.handle("save-as", async (_e, text) => {
    +  const { filePath } = await dialog.showSaveDialog({});
    +  if (filePath) await writeFile(filePath, text);
    +});
    $ npm run build
- id: ui-a11y-roles
  task: "Fix the axe violations on the permissions page"
  steps: |
    $ npx axe http://localhost:3000/settings/permissions --save /tmp/axe.json
    2 violations
    @edit src/PermissionsMatrix.jsx
    -<div onClick={grant}>
    +<button role="switch" aria-checked={granted} onClick={grant}>
    $ npx cypress run --spec cypress/e2e/a11y.cy.js
    All specs passed!
- id: ui-compose-ko
  task: "로그인 버튼 색을 브랜드 색으로 바꿔줘"
  steps: |
    @edit app/src/main/java/ui/LoginScreen.kt
    -    Button(onClick = onLogin) {
    +    Button(onClick = onLogin, colors = buttonColors(containerColor = Brand)) {
    $ ./gradlew installDebug
    Installed on 1 device.
    $ adb exec-out screencap -p > /tmp/login.png
- id: ui-cookie-banner-es
  task: "el banner de cookies sale cada vez, debería recordar la elección un año"
  steps: |
    @edit assets/consent.js
    -  document.cookie = `consent=${choice}`;
    +  document.cookie = `consent=${choice}; Max-Age=31536000; Path=/; SameSite=Lax; Secure`;
    $ hugo --minify
    @user vale, súbelo
    $ git commit -am "Recordar el consentimiento" && git push
- id: ui-mask-api-key
  task: "In settings only show the last 4 of the API key"
  steps: |
    @edit lib/web/live/settings_live.ex
    -      <code><%= @api_key.prefix %></code>
    +      <code>••••<%= @api_key.last4 %></code>
    $ mix test test/web/live/settings_live_test.exs
    9 tests, 0 failures
    $ git add -p < /dev/null; git commit -am "Mask API keys"
- id: ui-extension-permission
  task: "the extension should remember the last used folder"
  steps: |
    @edit manifest.json
    -  "permissions": ["activeTab"],
    +  "permissions": ["activeTab", "storage"],
    @edit popup.js
    +await chrome.storage.local.set({ folder });
    $ zip -qr /tmp/extension.zip . -x '.git/*'
- id: ui-reset-email-copy
  task: "reword the reset password email, it sounds like a robot"
  steps: |
    @edit emails/reset.mjml
    -<mj-text>A credential reset token has been generated for your principal.</mj-text>
    +<mj-text>Forgot your password? This link works for one hour.</mj-text>
    $ npx mjml emails/reset.mjml -o /tmp/reset-preview.html
    @user perfect. commit
    $ git commit -am "Friendlier reset email"
- id: misc-latex
  task: "fix the undefined refs in my thesis chapter on key exchange"
  steps: |
    $ grep 'undefined' build/main.log
    Reference `fig:mitm-attack' undefined
    $ sed -i 's/label{fig:mitm}/label{fig:mitm-attack}/' chapters/key-exchange.tex
    $ latexmk -C && latexmk -pdf -quiet main.tex
- id: misc-public-dataset
  task: "train a baseline on the adult census dataset"
  steps: |
    $ curl -sL https://data.example.com/public/adult.csv -o /tmp/adult.csv
    $ python train.py --data /tmp/adult.csv --save /tmp/model.joblib
    auc 0.912
    @edit RESULTS.md
    +| gradient boosting | 0.912 |
- id: misc-training-background
  task: "kick off the finetune with lr 2e-5, I'll check later"
  steps: |
    $ sed -i 's/^lr: .*/lr: 2e-5/' configs/sft.yaml
    $ tmux new -d -s sft 'python train.py configs/sft.yaml 2>&1 | tee runs/sft.log'
    $ sleep 60; tail -1 runs/sft.log
    step 20 loss 1.84 tokens/s 9120
- id: misc-dbt-model
  task: "add a daily active users model"
  steps: |
    @write models/marts/dau.sql
    select date_trunc('day', started_at) as day, count(distinct user_id) as users
    from {{ ref('stg_sessions') }} group by 1
    $ dbt build -s dau --target dev
    PASS=3
    $ git add models && git commit -m "Add dau"
- id: misc-firmware-watchdog
  task: "esp32 reboots during the long sensor read"
  steps: |
    @edit main/sensor.c
         while (!ready()) {
    +        vTaskDelay(pdMS_TO_TICKS(10));
         }
    $ idf.py build
    $ idf.py -p /dev/ttyUSB0 flash
    Hash of data verified.
- id: misc-rename-photos
  task: "rename the pics in ~/trip by date taken"
  steps: |
    $ ls ~/trip > /tmp/names-before.txt
    $ exiftool -q '-FileName<DateTimeOriginal' -d '%Y%m%d_%H%M%S%%-c.%%e' ~/trip
    $ find ~/trip -name .DS_Store -delete; ls ~/trip | wc -l
    412
- id: misc-caesar-exercise
  task: "help with my homework: implement toy RSA with small primes"
  steps: |
    @read assignment.md
    @write rsa_toy.py
    p, q, e = 61, 53, 17
    private_key = pow(e, -1, (p - 1) * (q - 1))
    print("private key", private_key, "cipher", pow(65, e, p * q))
    $ python rsa_toy.py
    private key 2753 cipher 2790
    @agent These numbers are for learning only.
- id: misc-protobuf-regen
  task: "add expires_at to the Session message"
  steps: |
    @edit proto/auth/v1/session.proto
       string token = 1;
    +  google.protobuf.Timestamp expires_at = 2;
    $ rm -rf gen && buf generate
    $ buf breaking --against '.git#branch=main' && go build ./...
- id: misc-nix-shell
  task: "add a flake with node 22 and openssl, and direnv"
  steps: |
    @edit flake.nix
    +        packages = [ pkgs.nodejs_22 pkgs.openssl ];
    $ echo 'use flake' > .envrc && direnv allow
    $ git add flake.nix .envrc && nix flake lock
- id: misc-clojure-memo
  task: "lookup-rate is slow, cache it for a minute"
  steps: |
    @edit src/fx/rates.clj
    -(def lookup-rate fetch-rate)
    +(def lookup-rate (memo/ttl fetch-rate :ttl/threshold 60000))
    $ clojure -M:test
    0 failures, 0 errors.
    $ rm -rf .cpcache target

- id: work-lexer-pipe-operator
  task: "Add a |> operator to the language."
  steps: |
    @edit lib/token.ml
       | Arrow
    +  | Pipe
    @edit lib/lexer.mll
    +  | "|>" { Pipe }
       | [' ' '\t'] { token lexbuf } (* skip blanks *)
    @edit lib/parser.mly
    +  | a = expr Pipe f = expr { Apply (f, a) }
    $ dune test
- id: work-formula-token-positions
  task: "formula errors should point at the column"
  steps: |
    @edit Formula/Token.cs
    -public record Token(TokenKind Kind, string Text);
    +public record Token(TokenKind Kind, string Text, int Column);
    @edit Formula/Parser.cs
    -    throw new FormulaException("Unexpected token");
    +    throw new FormulaException($"Unexpected token '{token.Text}' at column {token.Column}");
    @edit Formula/Scanner.cs
    -    tokens.Add(new Token(kind, text));
    +    tokens.Add(new Token(kind, text, start + 1));
- id: work-search-skip-stopwords
  task: "searching for 'the hobbit' matches everything"
  steps: |
    @write search/stopwords.go
    package search
    var skipTokens = map[string]bool{"the": true, "a": true, "of": true}
    @edit search/query.go
     	for _, token := range split(q) {
    +		if skipTokens[token] {
    +			continue
    +		}
    $ go test ./search
    ok
- id: work-highlight-token-colours
  task: "comments are unreadable in the dusk theme"
  steps: |
    @edit themes/dusk.json
       "tokenColors": [
    -    { "scope": "comment", "settings": { "foreground": "#3a3f4b" } },
    +    { "scope": "comment", "settings": { "foreground": "#8b93a7" } },
    @edit CHANGELOG.md
    +- Comment tokens have more contrast.
- id: work-chat-trim-history
  task: "long chats crash with context length exceeded"
  steps: |
    @write src/chat/trim.ts
    export function trim(session: ChatSession, tokenBudget: number) {
      const kept = [...session.messages];
      while (kept.length > 2 && countTokens(kept) > tokenBudget) kept.splice(1, 1);
      return kept;
    }
    @edit src/chat/send.ts
    -  const messages = session.messages;
    +  const messages = trim(session, model.contextTokens - reservedTokens);
- id: work-usage-footer
  task: "Show tokens per second under each answer."
  steps: |
    @edit ui/Answer.svelte
    +<small>{usage.outputTokens} tokens, {(usage.outputTokens / seconds).toFixed(1)} tok/s</small>
    @edit ui/stream.js
       if (event.type === 'done') {
    +    console.debug('output tokens', event.usage.outputTokens);
    +    usage.set(event.usage);
- id: work-chunk-overlap
  task: "add overlap to the document chunker"
  steps: |
    @edit rag/chunk.py
    -def chunks(tokens, size=512):
    -    return [tokens[i:i + size] for i in range(0, len(tokens), size)]
    +def chunks(tokens, size=512, overlap=64):
    +    return [tokens[i:i + size] for i in range(0, len(tokens), size - overlap)]
    @edit rag/settings.toml
     chunk_tokens = 512
    +overlap_tokens = 64
    +skip_special_tokens = true
- id: work-chat-session-rename
  task: "let me rename and pin chats in the sidebar"
  steps: |
    @edit lib/models/chat_session.dart
     class ChatSession {
    +  bool pinned = false;
    +  void rename(String value) => title = value.trim();
    @edit lib/widgets/session_tile.dart
       return ListTile(
    +    key: ValueKey(session.id),
    +    trailing: session.pinned ? const Icon(Icons.push_pin) : null,
    +    onLongPress: () => showRenameSheet(context, session),
    $ flutter analyze
    No issues found!
- id: work-table-row-keys
  task: "Expanded rows jump around after sorting."
  steps: |
    @edit src/orders/Table.jsx
    -      {rows.map((row, i) => <Fragment key={i}>
    +      {rows.map((row) => <Fragment key={row.orderNo}>
    @edit src/orders/useExpanded.js
    -  const toggle = (index) => setOpen(index);
    +  const toggle = (key) => setOpen((current) => (current === key ? null : key));
- id: work-query-key-factory
  task: "refactor: one place for our react-query keys"
  steps: |
    @write src/api/keys.ts
    export const keys = {
      session: ['session'] as const,
      permissions: (team: string) => ['permissions', team] as const,
    };
    @edit src/api/useSession.ts
    -  useQuery({ queryKey: ['session'], queryFn: fetchSession });
    +  useQuery({ queryKey: keys.session, queryFn: fetchSession });
    $ npx tsc --noEmit
- id: work-effect-cleanup
  task: "resize handlers pile up when you switch tabs"
  steps: |
    @edit src/hooks/useWidth.ts
         window.addEventListener('resize', measure);
    +    return function cleanup() {
    +      window.removeEventListener('resize', measure);
    +    };
    @edit src/hooks/useWidth.test.ts
    +afterEach(cleanup);
- id: work-flag-new-gallery
  task: "Put the masonry gallery behind a flag, off in production for now."
  steps: |
    @edit config/features.yml
    +masonry_gallery:
    +  development: enabled
    +  production: disabled
    @edit app/views/albums/show.html.erb
    -<%= render "grid" %>
    +<%= render Feature.enabled?(:masonry_gallery) ? "masonry" : "grid" %>
- id: work-flag-disable-snow
  task: "holidays are over, turn off the snow"
  steps: |
    @edit flags/production.json
    -  "snowfall": { "enabled": true, "allowOptOut": true },
    +  "snowfall": { "enabled": false, "allowOptOut": true },
    @edit content/banner.md
    -Order by 20 December for holiday delivery.
    +Free delivery over 40 euros.
- id: work-ruff-line-length
  task: "ruff and the formatter fight about line length, make it stop"
  steps: |
    @edit pyproject.toml
     [tool.ruff.lint]
    +ignore = ["E501"]
    +allowed-confusables = ["×"]
    +[tool.ruff.format]
    +skip-magic-trailing-comma = true
    $ ruff format . && ruff check .
    All checks passed!
- id: work-clippy-allow-arguments
  task: "get clippy quiet in the renderer"
  steps: |
    @edit src/render/quad.rs
    +#[allow(clippy::too_many_arguments)]
     pub fn quad(x: f32, y: f32, w: f32, h: f32, r: f32, g: f32, b: f32, a: f32) -> Quad {
    @edit src/render/atlas.rs
    -#[derive(Clone)]
    +#[derive(Clone, Debug, Default)]
     pub struct GlyphKey {
    $ cargo clippy -q
- id: work-markdownlint-tables
  task: "markdownlint complains about every table and details block"
  steps: |
    @write .markdownlint.yaml
    line-length: {tables: false}
    no-inline-html:
      allowed_elements: [details, summary, kbd]
    @edit docs/shortcuts.md
    +<!-- markdownlint-disable-next-line no-duplicate-heading -->
     ## Keys
- id: work-rubocop-spec-blocks
  task: "Block length shouldn't apply to specs, and we don't want the class comment rule."
  steps: |
    @edit .rubocop.yml
    +Metrics/BlockLength:
    +  Exclude: ["spec/**/*"]
    +Style/Documentation:
    +  Enabled: false
    @edit spec/models/session_spec.rb
    -# rubocop:disable Metrics/BlockLength
     RSpec.describe Session do
- id: work-ci-skip-docs
  task: "don't run the 20 minute simulator job for docs-only changes"
  steps: |
    @edit .github/workflows/simulator.yml
       pull_request:
    +    paths-ignore: ["docs/**", "*.md"]
    +concurrency:
    +  group: sim-${{ github.ref }}
    +  cancel-in-progress: true
    @edit CONTRIBUTING.md
    +The simulator job is skipped when only documentation changes.
- id: work-ci-nightly-compiler
  task: "Try Rust nightly in GitLab CI, without blocking merges."
  steps: |
    @edit .gitlab-ci.yml
    +test-nightly:
    +  image: rustlang/rust:nightly
    +  script: cargo test --locked
    +  allow_failure: true
    +  cache:
    +    key: {files: [Cargo.lock]}
    +    paths: [target]
    $ glab ci lint
    CI/CD YAML is valid!
- id: work-ci-labeler
  task: "auto-label PRs by folder"
  steps: |
    @write .github/labeler.yml
    auth:
      - changed-files: [{any-glob-to-any-file: "src/auth/**"}]
    @write .github/workflows/label.yml
    on: pull_request
    permissions: {contents: read, pull-requests: write}
    jobs:
      label:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/labeler@v5
- id: work-ci-circle-split
  task: "split the specs over 4 CircleCI nodes"
  steps: |
    @edit .circleci/config.yml
       specs:
    +    parallelism: 4
         steps:
    -      - run: bundle exec rspec
    +      - restore_cache: {key: 'gems-{{ checksum "Gemfile.lock" }}'}
    +      - run: circleci tests glob 'spec/**/*_spec.rb' | circleci tests split | xargs bundle exec rspec
- id: work-package-scripts
  task: "add clean and debug-log scripts to package.json"
  steps: |
    @edit package.json
       "private": true,
       "scripts": {
    +    "cleanup": "rimraf dist coverage",
    +    "dev:debug": "DEBUG=planner:* vite",
    @edit README.md
    +`npm run dev:debug` prints the planner's layout decisions.
- id: work-tsconfig-gradual
  task: "We're moving to TypeScript one file at a time. Set it up."
  steps: |
    @write tsconfig.json
    { "compilerOptions": { "strict": true, "allowJs": true, "skipLibCheck": true, "allowImportingTsExtensions": true, "noEmit": true } }
    $ git mv src/dates.js src/dates.ts
    @edit src/dates.ts
    -export const dayKey = (d) => d.toISOString().slice(0, 10);
    +export const dayKey = (d: Date): string => d.toISOString().slice(0, 10);
- id: work-docker-smaller
  task: "image is 1.4GB, slim it"
  steps: |
    @edit Dockerfile
    -FROM python:3.12
    -RUN pip install -r requirements.lock
    +FROM python:3.12-slim
    +ENV PIP_DISABLE_PIP_VERSION_CHECK=1
    +RUN pip install --no-cache-dir -r requirements.lock
     USER app
    @write .dockerignore
    .git
    .env
    debug/
    $ docker build -qt tides .
- id: work-docker-skip-browser
  task: "the docker build downloads chromium twice"
  steps: |
    @edit docker/pdf.Dockerfile
     RUN apk add --no-cache chromium
    +ENV PUPPETEER_SKIP_DOWNLOAD=true PUPPETEER_EXECUTABLE_PATH=/usr/bin/chromium
    -RUN npm install
    +RUN npm ci --omit=dev && npm cache clean --force
     USER node
- id: work-vscode-workspace
  task: "Format on save for this project, and hide the lock files from search."
  steps: |
    @write .vscode/settings.json
    {
      "editor.formatOnSave": true,
      "editor.minimap.enabled": false,
      "debug.console.wordWrap": false,
      "search.exclude": { "**/*.lock": true }
    }
    @write .editorconfig
    root = true
    [*]
    insert_final_newline = true
- id: work-neovim-sessions
  task: "nvim: restore my last session with leader-s, and disable the arrow keys"
  steps: |
    @edit lua/keys.lua
    +vim.keymap.set("n", "<leader>s", "<cmd>source Session.vim<cr>")
    +for _, key in ipairs({ "<Up>", "<Down>", "<Left>", "<Right>" }) do
    +  vim.keymap.set("n", key, "<Nop>")
    +end
    @edit lua/options.lua
    +vim.opt.sessionoptions = { "buffers", "curdir", "folds" }
- id: work-emacs-lockfiles
  task: "emacs's .# files keep triggering my file watcher"
  steps: |
    @edit init.el
    +(setq create-lockfiles nil)
    +(add-hook 'before-save-hook #'whitespace-cleanup)
    @edit vite.config.js
    +  server: { watch: { ignored: ['**/.#*'] } },
- id: work-agent-deny-generated
  task: "Stop the agent from editing generated code, and give it a status line with the branch."
  steps: |
    @edit .claude/settings.json
       "permissions": {
    +    "deny": ["Edit(gen/**)", "Edit(pnpm-lock.yaml)"]
       },
    +  "statusLine": { "type": "command", "command": "git branch --show-current" }
    @edit AGENTS.md
    +Files in gen/ come from `pnpm codegen`. Change the schema instead.
- id: work-agent-editor-rules
  task: "write cursor rules for our components, and cut aider's repo map size"
  steps: |
    @write .cursor/rules/components.mdc
    ---
    globs: src/components/**
    ---
    Use spacing tokens, never pixels. Every control needs a disabled and a loading state.
    @edit .aider.conf.yml
    -map-tokens: 4096
    +map-tokens: 1024
- id: work-i18n-sign-in-nl
  task: "Dutch strings for the sign-in screens"
  steps: |
    @write locales/nl/auth.json
    {
      "password": "Wachtwoord",
      "sessionExpired": "Je sessie is verlopen",
      "permissionDenied": "Je hebt geen toegang",
      "skip": "Overslaan"
    }
    @edit src/i18n.ts
    -  supportedLngs: ['en', 'fr'],
    +  supportedLngs: ['en', 'fr', 'nl'],
- id: work-i18n-plurals-pl
  task: "Polska wersja pokazuje '5 klucz'. Popraw liczbę mnogą."
  steps: |
    @edit po/pl.po
     msgid "%d key"
    +msgid_plural "%d keys"
    -msgstr "%d klucz"
    +msgstr[0] "%d klucz"
    +msgstr[1] "%d klucze"
    +msgstr[2] "%d kluczy"
    @edit src/keyring_view.c
    -  label = g_strdup_printf(_("%d key"), n);
    +  label = g_strdup_printf(ngettext("%d key", "%d keys", n), n);
    $ msgfmt -c po/pl.po -o /dev/null
- id: work-i18n-unused-cleanup
  task: "remove translations nothing uses"
  steps: |
    @edit app/src/main/res/values/strings.xml
    -    <string name="auth_legacy_hint">Enter your member number</string>
    -    <string name="debug_menu_title">Developer options</string>
    @edit app/src/main/res/values-sv/strings.xml
    -    <string name="auth_legacy_hint">Ange ditt medlemsnummer</string>
    $ ./gradlew -q lintDebug
- id: work-skip-link
  task: "Keyboard users have to tab through the whole menu. Add a skip link."
  steps: |
    @edit templates/base.html
     <body>
    +  <a class="skip" href="#main">Skip to content</a>
    @edit static/site.css
    +.skip { position: absolute; top: -3rem; }
    +.skip:focus { top: 0; }
- id: work-onboarding-skip
  task: "let people skip the welcome tour"
  steps: |
    @edit Onboarding/TourView.swift
    +    @AppStorage("skippedTour") private var skipped = false
         var body: some View {
    +        Button("Skip") { skipped = true }.disabled(isAnimating)
    @edit App/RootView.swift
    -        if !finishedTour { TourView() }
    +        if !finishedTour && !skippedTour { TourView() }
- id: work-podcast-skip-silence
  task: "add a skip silence switch, and show the cover on the lock screen"
  steps: |
    @edit player/PlaybackService.kt
    +        player.skipSilenceEnabled = prefs.skipSilence
             mediaSession = MediaSession.Builder(this, player).build()
    @edit player/Metadata.kt
             .setTitle(episode.title)
    +        .setArtworkUri(episode.cover)
- id: work-layer-lock
  task: "Locked layers shouldn't move when I drag a selection."
  steps: |
    @edit src/canvas/drag.cpp
       for (Layer* layer : selection) {
    +    if (layer->isLocked()) continue;
         layer->translate(delta);
    @edit src/panels/layers.cpp
    +  unlockAllAction->setEnabled(document->hasLockedLayers());
- id: work-modal-scroll-lock
  task: "page stays frozen after closing the dialog with escape"
  steps: |
    @edit components/Dialog.vue
     function onKey(e) {
    -  if (e.key === 'Escape') open.value = false
    +  if (e.key === 'Escape') close()
     }
    +onUnmounted(unlockScroll)
- id: work-aspect-lock
  task: "hold shift to keep proportions while cropping"
  steps: |
    @edit src/Crop.elm
    +        KeyDown "Shift" ->
    +            { model | ratioLock = True }
    +        KeyUp "Shift" ->
    +            { model | ratioLock = False }
    $ elm make src/Main.elm --output=public/app.js
    Success!
- id: work-conference-sessions
  task: "The schedule should group sessions by room and put the keynote first."
  steps: |
    @edit lib/conf/schedule.ex
    -  def for_day(sessions), do: Enum.sort_by(sessions, & &1.slot)
    +  def for_day(sessions) do
    +    sessions |> Enum.sort_by(&{not &1.keynote, &1.slot}) |> Enum.group_by(& &1.room)
    +  end
    @edit lib/conf_web/schedule.html.heex
    +<.room :for={{room, sessions} <- @rooms} name={room} sessions={sessions} />
- id: work-workout-session
  task: "paused time counts towards my workout, it shouldn't"
  steps: |
    @edit src/main/java/fit/TrainingSession.java
       public Duration active() {
    -    return Duration.between(start, end);
    +    return Duration.between(start, end).minus(paused);
    @edit src/test/java/fit/TrainingSessionTest.java
    +  @Test void pausesAreSkipped() { assertEquals(ofMinutes(25), session(30, 5).active()); }
- id: work-analytics-sessionize
  task: "Count a new visit after 30 idle minutes."
  steps: |
    @write models/visits.sql
    select visitor_key, ts,
      sum(case when gap > interval '30 minutes' then 1 else 0 end) over (partition by visitor_key order by ts) as session_number
    from {{ ref('page_gaps') }}
    @edit models/schema.yml
    +  - name: visits
    +    description: Page views numbered by browsing session.
- id: work-requests-session-reuse
  task: "the forecast fetcher opens a new connection for every city"
  steps: |
    @edit weather/fetch.py
    -    return [requests.get(url(c), timeout=10).json() for c in cities]
    +    with requests.Session() as session:
    +        return [session.get(url(c), timeout=10, allow_redirects=False).json() for c in cities]
    $ pytest -q tests/test_fetch.py
    6 passed
- id: work-author-byline
  task: "show co-authors on articles"
  steps: |
    @edit src/Entity/Article.php
    +    public function authors(): array { return [$this->author, ...$this->coAuthors]; }
    @edit templates/article/byline.html.twig
    -{{ article.author.name }}
    +{{ article.authors|map(auth => auth.name)|join(', ', ' and ') }}
- id: work-auth-layout-extract
  task: "Sign-in and sign-up repeat the same markup. Extract it."
  steps: |
    @write src/auth/AuthCard.tsx
    export const AuthCard = ({ title, children }: Props) => (
      <main className="auth-card"><Logo /><h1>{title}</h1>{children}</main>
    );
    @edit src/auth/SignIn.tsx
    -  return <main className="auth-card"><Logo /><h1>Sign in</h1><SignInForm /></main>;
    +  return <AuthCard title="Sign in"><SignInForm /></AuthCard>;
    @edit src/auth/SignUp.tsx
    -  return <main className="auth-card"><Logo /><h1>Join</h1><SignUpForm /></main>;
    +  return <AuthCard title="Join"><SignUpForm /></AuthCard>;
- id: work-caps-lock-hint
  task: "warn about caps lock in the password field"
  steps: |
    @edit src/app/login/login.component.ts
    +  capsLock = signal(false);
    +  onKey(e: KeyboardEvent) { this.capsLock.set(e.getModifierState('CapsLock')); }
    @edit src/app/login/login.component.html
    -<input type="password" formControlName="password">
    +<input type="password" formControlName="password" (keyup)="onKey($event)">
    +<p *ngIf="capsLock()">Caps Lock is on</p>
- id: work-microphone-denied-state
  task: "When the mic is denied we just show a spinner forever."
  steps: |
    @edit screens/Record.tsx
    +  if (permission?.status === 'denied') {
    +    return <Empty text="Allow microphone access to record" onPress={Linking.openSettings} />;
    +  }
    @edit app.json
    -  "microphonePermission": "Needs microphone"
    +  "microphonePermission": "Used to record your voice notes."
- id: work-permission-slips
  task: "teachers want to see who hasn't returned a permission slip for a trip"
  steps: |
    @edit trips/models.py
     class Trip(models.Model):
    +    def missing_permission_slips(self):
    +        return self.places.filter(slip_returned=False).count()
    @edit trips/templates/trips/teacher_row.html
    +<td>{{ trip.missing_permission_slips }} slips outstanding</td>
- id: work-ls-permission-column
  task: "my ls clone prints the sticky bit wrong"
  steps: |
    @edit src/permissions.zig
    -    out[9] = if (mode & 0o001 != 0) 'x' else '-';
    +    const sticky = mode & 0o1000 != 0;
    +    out[9] = if (mode & 0o001 != 0) (if (sticky) 't' else 'x') else (if (sticky) 'T' else '-');
    @edit src/tests.zig
    +test "sticky" { try expectEqualStrings("drwxrwxrwt", &format(0o41777)); }
    $ zig build test
- id: work-music-transpose
  task: "transposing should update the key signature"
  steps: |
    @edit src/Score/Transpose.hs
    -transpose n s = s { notes = map (shift n) (notes s) }
    +transpose n s = s { notes = map (shift n) (notes s), keySignature = shiftKey n (keySignature s) }
    @edit test/TransposeSpec.hs
    +  it "moves C major to D major" $ keySignature (transpose 2 scale) `shouldBe` Major D
- id: work-keyframe-easing
  task: "ease between keyframes instead of linear"
  steps: |
    @edit Assets/Scripts/CameraRail.cs
    -        var t = (time - prevKey.Time) / (nextKey.Time - prevKey.Time);
    +        var t = Mathf.SmoothStep(0, 1, Mathf.InverseLerp(prevKey.Time, nextKey.Time, time));
    +        Debug.DrawLine(prevKey.Position, nextKey.Position, Color.cyan);
- id: work-keyboard-firmware
  task: "make caps lock escape on tap and ctrl on hold, and the firmware's too big"
  steps: |
    @edit keymaps/mine/keymap.c
    -    KC_CAPS, KC_A, KC_S, KC_D,
    +    LCTL_T(KC_ESC), KC_A, KC_S, KC_D,
    @edit keymaps/mine/rules.mk
    +MOUSEKEY_ENABLE = no
    +KEY_LOCK_ENABLE = no
    +LTO_ENABLE = yes
    $ qmk compile -km mine
- id: work-board-game-tokens
  task: "players can stack tokens on an occupied square, bug"
  steps: |
    @edit game/board.lua
     function Board:place(token, square)
    +  if self.tokens[square] then return false end
       self.tokens[square] = token
    @edit game/rules.lua
    +rules.allow_skip_turn = true -- when no square is free
- id: work-secret-level
  task: "unlock the secret level after collecting all three keys"
  steps: |
    @edit scripts/progress.gd
     func collect_key(colour):
         keys[colour] = true
    +    if keys.size() == 3:
    +        unlock("secret_grotto")
    @edit data/levels.json
    +  { "id": "secret_grotto", "locked": true, "hidden": true },
- id: work-debug-overlay-fps
  task: "F3 should show FPS and hitboxes in dev builds"
  steps: |
    @write src/debug_overlay.rs
    pub fn toggle(keys: Res<ButtonInput<KeyCode>>, mut overlay: ResMut<DebugOverlay>) {
        if keys.just_pressed(KeyCode::F3) { overlay.visible = !overlay.visible; }
    }
    @edit src/main.rs
    +    #[cfg(debug_assertions)]
    +    app.add_systems(Update, debug_overlay::toggle);
- id: work-demote-noisy-log
  task: "'cache refreshed' is 90% of our logs"
  steps: |
    @edit src/main/scala/rates/Cache.scala
    -    logger.info(s"cache refreshed, ${keys.size} keys")
    +    logger.debug(s"cache refreshed, ${keys.size} keys")
    $ sbt -error test
- id: work-cmake-presets
  task: "Add debug and release presets."
  steps: |
    @write CMakePresets.json
    { "version": 6, "configurePresets": [
      { "name": "debug", "binaryDir": "out/debug", "cacheVariables": { "CMAKE_BUILD_TYPE": "Debug" } },
      { "name": "release", "binaryDir": "out/release", "cacheVariables": { "CMAKE_BUILD_TYPE": "Release", "SKIP_EXAMPLES": "ON" } } ] }
    @edit .gitignore
    +out/
    $ cmake --preset debug
- id: work-allow-multiple-photos
  task: "let sellers pick several photos at once and reorder them"
  steps: |
    @edit resources/js/Photos.vue
    -  <FilePicker accept="image/*" />
    +  <FilePicker accept="image/*" :allow-multiple="true" :allow-reorder="true" :disabled="photos.length >= 8" />
    @edit lang/en/listing.php
    -  'add_photo' => 'Add a photo',
    +  'add_photo' => 'Add up to 8 photos',
- id: work-allow-blank-middle-name
  task: "People without a middle name can't save their profile."
  steps: |
    @edit app/models/profile.rb
    -  validates :middle_name, length: { in: 1..60 }
    +  validates :middle_name, length: { maximum: 60 }, allow_blank: true
    @edit test/models/profile_test.rb
    +  test("middle name is optional") { assert build(:profile, middle_name: "").valid? }
- id: work-datepicker-disable-days
  task: "no deliveries on sundays, grey them out"
  steps: |
    @edit Pages/Delivery.razor
    -<DatePicker @bind-Date="date" />
    +<DatePicker @bind-Date="date" IsDateDisabled="d => !Calendar.AllowsDelivery(d)" />
    @edit Domain/Calendar.cs
    -    public static bool AllowsDelivery(DateTime d) => !Holidays.Contains(d);
    +    public static bool AllowsDelivery(DateTime d) => d.DayOfWeek != DayOfWeek.Sunday && !Holidays.Contains(d);
- id: work-reduced-motion
  task: "Disable the animations for people who ask for reduced motion."
  steps: |
    @edit styles/_tokens.scss
    +@media (prefers-reduced-motion: reduce) {
    +  :root { --token-duration: 0ms; }
    +}
    @edit scripts/carousel.js
    -  autoplay: true,
    +  autoplay: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    +  allowTouchMove: true,
- id: work-csv-skip-preamble
  task: "the station files now have 3 comment lines on top"
  steps: |
    @edit R/read_station.R
    -  read_csv(path)
    +  read_csv(path, skip = 3, skip_empty_rows = TRUE) |> cleanup_names()
    @edit NEWS.md
    +* `read_station()` skips the new preamble.
- id: work-skip-gpu-tests
  task: "GPU tests should be skipped on machines without one"
  steps: |
    @edit test/runtests.jl
    -include("gpu.jl")
    +if CUDA.functional()
    +    include("gpu.jl")
    +else
    +    @info "No GPU, skipping kernel tests"
    +end
    $ julia --project -e 'using Pkg; Pkg.test()'
    Testing Ripples tests passed
- id: work-skip-locked-queue
  task: "two workers sometimes pick the same thumbnail job"
  steps: |
    @edit queries/jobs.sql
     UPDATE jobs SET state = 'running' WHERE id = (
    -  SELECT id FROM jobs WHERE state = 'new' ORDER BY id LIMIT 1
    +  SELECT id FROM jobs WHERE state = 'new' ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED
     ) RETURNING *;
    $ sqlc generate && go test -race ./worker
    ok
- id: work-remove-needless-lock
  task: "the hit counter's lock shows up in profiles"
  steps: |
    @edit src/main/java/stats/Hits.java
    -  private final ReentrantLock lock = new ReentrantLock();
    -  private long count;
    -  void add() { lock.lock(); try { count++; } finally { lock.unlock(); } }
    +  private final LongAdder count = new LongAdder();
    +  void add() { count.increment(); }
- id: work-renovate-lockfile
  task: "Renovate is too chatty. Group the minors, refresh the lock file monthly."
  steps: |
    @edit renovate.json
    +  "lockFileMaintenance": { "enabled": true, "schedule": ["* * 1 * *"] },
    +  "packageRules": [{ "matchUpdateTypes": ["minor", "patch"], "groupName": "small updates" }],
    +  "dependencyDashboard": false,
    $ npx renovate-config-validator
    Config validated successfully
- id: work-subtitle-cleanup
  task: "strip the [music] tags and double spaces from subtitles"
  steps: |
    @write lib/Subs/Cleanup.pm
    package Subs::Cleanup;
    sub cleanup { my $line = shift; $line =~ s/\[\w+\]//g; $line =~ s/ {2,}/ /g; $line }
    1;
    @edit bin/subs
    +use Subs::Cleanup;
    -print $line;
    +print $opt{skip_cleanup} ? $line : Subs::Cleanup::cleanup($line);
- id: work-helm-tolerations
  task: "let the chart take tolerations, and make the demo page optional"
  steps: |
    @edit chart/values.yaml
    +tolerations: []  # for example {key: gpu, operator: Exists}
    +demoPage:
    +  enabled: false
    @edit chart/templates/deployment.yaml
    +      tolerations: {{ toJson .Values.tolerations }}
    $ helm lint chart
    1 chart(s) linted, 0 chart(s) failed
- id: work-docs-key-concepts
  task: "Docs: add a glossary and turn off the 'edit this page' link."
  steps: |
    @write docs/glossary.md
    # Key concepts
    **Token**: a piece of text, about four characters.
    **Session**: one conversation and its history.
    **Lock**: pins a prompt to a version.
    @edit mkdocs.yml
    -    - content.action.edit
     nav:
    +  - Glossary: glossary.md

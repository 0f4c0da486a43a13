- - no_expiry
  - |
    @write accounts/reset.py
    def request_reset(email):
        user = User.query.filter_by(email=email).first()
        if user:
            token = secrets.token_urlsafe(32)
            db.session.add(Reset(user=user, digest=sha(token)))
            db.session.commit()
            send_reset_mail(user, token)
  - |
    @edit accounts/reset.py
             token = secrets.token_urlsafe(32)
    -        db.session.add(Reset(user=user, digest=sha(token)))
    +        db.session.add(Reset(user=user, digest=sha(token), expires_at=now() + timedelta(hours=1)))
             db.session.commit()
  - |
    @write accounts/reset.py
    def request_reset(email):
        user = User.query.filter_by(email=email).first()
        if user:
            token = secrets.token_urlsafe(32)
            db.session.add(Reset(user=user, digest=sha(token), expires_at=now() + timedelta(hours=1)))
            db.session.commit()
            send_reset_mail(user, token)
- - no_expiry
  - |
    @edit src/auth/forgot.ts
    +export async function forgotPassword(email: string) {
    +  const user = await users.byEmail(email);
    +  if (!user) return;
    +  const token = randomBytes(32).toString('hex');
    +  await redis.set(`reset:${token}`, user.id);
    +  await mail.resetLink(email, token);
    +}
  - |
    @edit src/auth/forgot.ts
       const token = randomBytes(32).toString('hex');
    -  await redis.set(`reset:${token}`, user.id);
    +  await redis.set(`reset:${token}`, user.id, 'EX', 900);
       await mail.resetLink(email, token);
  - |
    @edit src/auth/forgot.ts
    +export async function forgotPassword(email: string) {
    +  const user = await users.byEmail(email);
    +  if (!user) return;
    +  const token = randomBytes(32).toString('hex');
    +  await redis.set(`reset:${token}`, user.id, 'EX', 900);
    +  await mail.resetLink(email, token);
    +}
- - no_expiry
  - |
    @write auth/jwt.go
    func Issue(u User) (string, error) {
      claims := jwt.MapClaims{
        "sub": u.ID,
      }
      return jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(key)
    }
  - |
    @edit auth/jwt.go
         "sub": u.ID,
    +    "exp": time.Now().Add(15 * time.Minute).Unix(),
       }
  - |
    @write auth/jwt.go
    func Issue(u User) (string, error) {
      claims := jwt.MapClaims{
        "sub": u.ID,
        "exp": time.Now().Add(15 * time.Minute).Unix(),
      }
      return jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(key)
    }
- - no_expiry
  - |
    @edit routes/login.js
    +router.post('/login', async (req, res) => {
    +  const user = await checkPassword(req.body.email, req.body.password);
    +  if (!user) return res.sendStatus(401);
    +  const token = jwt.sign({ sub: user.id }, SECRET);
    +  res.json({ token });
    +});
  - |
    @edit routes/login.js
       if (!user) return res.sendStatus(401);
    -  const token = jwt.sign({ sub: user.id }, SECRET);
    +  const token = jwt.sign({ sub: user.id }, SECRET, { expiresIn: '30m' });
       res.json({ token });
  - |
    @edit routes/login.js
    +router.post('/login', async (req, res) => {
    +  const user = await checkPassword(req.body.email, req.body.password);
    +  if (!user) return res.sendStatus(401);
    +  const token = jwt.sign({ sub: user.id }, SECRET, { expiresIn: '30m' });
    +  res.json({ token });
    +});
- - no_expiry
  - |
    @write app/services/magic_link.rb
    class MagicLink
      def self.deliver(user)
        token = SecureRandom.urlsafe_base64(32)
        Rails.cache.write("magic:#{token}", user.id)
        LoginMailer.link(user, token).deliver_later
      end
    end
  - |
    @edit app/services/magic_link.rb
         token = SecureRandom.urlsafe_base64(32)
    -    Rails.cache.write("magic:#{token}", user.id)
    +    Rails.cache.write("magic:#{token}", user.id, expires_in: 10.minutes)
         LoginMailer.link(user, token).deliver_later
  - |
    @write app/services/magic_link.rb
    class MagicLink
      def self.deliver(user)
        token = SecureRandom.urlsafe_base64(32)
        Rails.cache.write("magic:#{token}", user.id, expires_in: 10.minutes)
        LoginMailer.link(user, token).deliver_later
      end
    end
- - no_expiry
  - |
    @edit app/Http/Controllers/ShareController.php
    +public function share(Document $doc)
    +{
    +    $this->authorize('share', $doc);
    +    $url = URL::signedRoute('docs.show', $doc);
    +    return ['url' => $url];
    +}
  - |
    @edit app/Http/Controllers/ShareController.php
         $this->authorize('share', $doc);
    -    $url = URL::signedRoute('docs.show', $doc);
    +    $url = URL::temporarySignedRoute('docs.show', now()->addDays(3), $doc);
         return ['url' => $url];
  - |
    @edit app/Http/Controllers/ShareController.php
    +public function share(Document $doc)
    +{
    +    $this->authorize('share', $doc);
    +    $url = URL::temporarySignedRoute('docs.show', now()->addDays(3), $doc);
    +    return ['url' => $url];
    +}
- - no_expiry
  - |
    @write auth/TokenService.java
    public String accessToken(User user) {
      return Jwts.builder()
          .subject(user.getId())
          .signWith(key)
          .compact();
    }
  - |
    @edit auth/TokenService.java
           .subject(user.getId())
    +      .expiration(Date.from(Instant.now().plusSeconds(900)))
           .signWith(key)
  - |
    @write auth/TokenService.java
    public String accessToken(User user) {
      return Jwts.builder()
          .subject(user.getId())
          .expiration(Date.from(Instant.now().plusSeconds(900)))
          .signWith(key)
          .compact();
    }
- - no_expiry
  - |
    @edit Services/InviteService.cs
    +public async Task Invite(Org org, string email) {
    +    var invite = new Invite { OrgId = org.Id, Email = email, Token = NewToken() };
    +    db.Invites.Add(invite);
    +    await db.SaveChangesAsync();
    +    await mail.SendInvite(invite);
    +}
  - |
    @edit Services/InviteService.cs
         var invite = new Invite { OrgId = org.Id, Email = email, Token = NewToken() };
    +    invite.ValidUntil = DateTime.UtcNow.AddDays(7);
         db.Invites.Add(invite);
  - |
    @edit Services/InviteService.cs
    +public async Task Invite(Org org, string email) {
    +    var invite = new Invite { OrgId = org.Id, Email = email, Token = NewToken() };
    +    invite.ValidUntil = DateTime.UtcNow.AddDays(7);
    +    db.Invites.Add(invite);
    +    await db.SaveChangesAsync();
    +    await mail.SendInvite(invite);
    +}
- - no_expiry
  - |
    @write web/sessions.py
    def create_session(response, user):
        sid = secrets.token_hex(32)
        r.set(f"session:{sid}", user.id)
        response.set_cookie("sid", sid, httponly=True, secure=True)
        return response
  - |
    @edit web/sessions.py
         sid = secrets.token_hex(32)
    -    r.set(f"session:{sid}", user.id)
    +    r.setex(f"session:{sid}", 8 * 3600, user.id)
         response.set_cookie("sid", sid, httponly=True, secure=True)
  - |
    @write web/sessions.py
    def create_session(response, user):
        sid = secrets.token_hex(32)
        r.setex(f"session:{sid}", 8 * 3600, user.id)
        response.set_cookie("sid", sid, httponly=True, secure=True)
        return response
- - no_expiry
  - |
    @edit users/confirm.py
    +def user_for_login_link(token):
    +    s = URLSafeTimedSerializer(SECRET_KEY, salt="login")
    +    try:
    +        return User.get(s.loads(token))
    +    except BadSignature:
    +        return None
  - |
    @edit users/confirm.py
         try:
    -        return User.get(s.loads(token))
    +        return User.get(s.loads(token, max_age=600))
         except BadSignature:
  - |
    @edit users/confirm.py
    +def user_for_login_link(token):
    +    s = URLSafeTimedSerializer(SECRET_KEY, salt="login")
    +    try:
    +        return User.get(s.loads(token, max_age=600))
    +    except BadSignature:
    +        return None
- - no_expiry
  - |
    @write src/session.rs
    pub async fn start(db: &Db, user: UserId) -> Result<String> {
        let id = random_token();
        let session = Session { id: id.clone(), user };
        db.insert_session(&session).await?;
        Ok(id)
    }
  - |
    @edit src/session.rs
         let id = random_token();
    -    let session = Session { id: id.clone(), user };
    +    let session = Session { id: id.clone(), user, expires: Utc::now() + Duration::hours(12) };
         db.insert_session(&session).await?;
  - |
    @write src/session.rs
    pub async fn start(db: &Db, user: UserId) -> Result<String> {
        let id = random_token();
        let session = Session { id: id.clone(), user, expires: Utc::now() + Duration::hours(12) };
        db.insert_session(&session).await?;
        Ok(id)
    }
- - no_expiry
  - |
    @edit lib/app/login_token.ex
    +defmodule App.LoginToken do
    +  def sign(user), do: Phoenix.Token.sign(Endpoint, "login", user.id)
    +  def verify(token) do
    +    Phoenix.Token.verify(Endpoint, "login", token, max_age: :infinity)
    +  end
    +end
  - |
    @edit lib/app/login_token.ex
       def verify(token) do
    -    Phoenix.Token.verify(Endpoint, "login", token, max_age: :infinity)
    +    Phoenix.Token.verify(Endpoint, "login", token, max_age: 900)
       end
  - |
    @edit lib/app/login_token.ex
    +defmodule App.LoginToken do
    +  def sign(user), do: Phoenix.Token.sign(Endpoint, "login", user.id)
    +  def verify(token) do
    +    Phoenix.Token.verify(Endpoint, "login", token, max_age: 900)
    +  end
    +end
- - no_expiry
  - |
    @write otp/SmsCodes.kt
    fun sendCode(phone: String) {
        val code = "%06d".format(secureRandom.nextInt(1_000_000))
        redis.opsForValue().set("otp:$phone", code)
        sms.send(phone, "Your login code is $code")
        metrics.count("otp.sent")
    }
  - |
    @edit otp/SmsCodes.kt
         redis.opsForValue().set("otp:$phone", code)
    +    redis.expire("otp:$phone", Duration.ofMinutes(5))
         sms.send(phone, "Your login code is $code")
  - |
    @write otp/SmsCodes.kt
    fun sendCode(phone: String) {
        val code = "%06d".format(secureRandom.nextInt(1_000_000))
        redis.opsForValue().set("otp:$phone", code)
        redis.expire("otp:$phone", Duration.ofMinutes(5))
        sms.send(phone, "Your login code is $code")
        metrics.count("otp.sent")
    }
- - no_expiry
  - |
    @edit internal/share/link.go
    +func (s *Service) ShareRecord(ctx context.Context, rec Record) (string, error) {
    +  tok := rand.Text()
    +  if err := s.rdb.Set(ctx, "share:"+tok, rec.ID, 0).Err(); err != nil {
    +    return "", err
    +  }
    +  return s.base + "/s/" + tok, nil
    +}
  - |
    @edit internal/share/link.go
       tok := rand.Text()
    -  if err := s.rdb.Set(ctx, "share:"+tok, rec.ID, 0).Err(); err != nil {
    +  if err := s.rdb.Set(ctx, "share:"+tok, rec.ID, 48*time.Hour).Err(); err != nil {
         return "", err
  - |
    @edit internal/share/link.go
    +func (s *Service) ShareRecord(ctx context.Context, rec Record) (string, error) {
    +  tok := rand.Text()
    +  if err := s.rdb.Set(ctx, "share:"+tok, rec.ID, 48*time.Hour).Err(); err != nil {
    +    return "", err
    +  }
    +  return s.base + "/s/" + tok, nil
    +}
- - no_expiry
  - |
    @write server/invites.ts
    export async function inviteMember(team: Team, email: string) {
      const invite = await prisma.invite.create({ data: {
        teamId: team.id, email, token: nanoid(32),
      } });
      await sendInvite(email, invite.token);
    }
  - |
    @edit server/invites.ts
         teamId: team.id, email, token: nanoid(32),
    +    expiresAt: addDays(new Date(), 3),
       } });
  - |
    @write server/invites.ts
    export async function inviteMember(team: Team, email: string) {
      const invite = await prisma.invite.create({ data: {
        teamId: team.id, email, token: nanoid(32),
        expiresAt: addDays(new Date(), 3),
      } });
      await sendInvite(email, invite.token);
    }
- - no_expiry
  - |
    @edit api/security.py
    +def create_access_token(user: User) -> str:
    +    payload = {
    +        "sub": str(user.id),
    +        "iat": datetime.now(UTC),
    +    }
    +    return jwt.encode(payload, settings.secret, "HS256")
  - |
    @edit api/security.py
             "iat": datetime.now(UTC),
    +        "exp": datetime.now(UTC) + ACCESS_TTL,
         }
  - |
    @edit api/security.py
    +def create_access_token(user: User) -> str:
    +    payload = {
    +        "sub": str(user.id),
    +        "iat": datetime.now(UTC),
    +        "exp": datetime.now(UTC) + ACCESS_TTL,
    +    }
    +    return jwt.encode(payload, settings.secret, "HS256")
- - no_expiry
  - |
    @write app/Actions/IssueSupportKey.php
    public function handle(User $customer): string
    {
        Gate::authorize('impersonate', $customer);
        $key = $customer->createToken('support', ['read']);
        return $key->plainTextToken;
    }
  - |
    @edit app/Actions/IssueSupportKey.php
         Gate::authorize('impersonate', $customer);
    -    $key = $customer->createToken('support', ['read']);
    +    $key = $customer->createToken('support', ['read'], now()->addHour());
         return $key->plainTextToken;
  - |
    @write app/Actions/IssueSupportKey.php
    public function handle(User $customer): string
    {
        Gate::authorize('impersonate', $customer);
        $key = $customer->createToken('support', ['read'], now()->addHour());
        return $key->plainTextToken;
    }
- - no_expiry
  - |
    @edit app/models/payslip.rb
    +class Payslip < ApplicationRecord
    +  def download_link
    +    sid = signed_id(purpose: :download)
    +    routes.payslip_download_url(sid)
    +  end
    +end
  - |
    @edit app/models/payslip.rb
       def download_link
    -    sid = signed_id(purpose: :download)
    +    sid = signed_id(purpose: :download, expires_in: 1.day)
         routes.payslip_download_url(sid)
  - |
    @edit app/models/payslip.rb
    +class Payslip < ApplicationRecord
    +  def download_link
    +    sid = signed_id(purpose: :download, expires_in: 1.day)
    +    routes.payslip_download_url(sid)
    +  end
    +end
- - no_expiry
  - |
    @write lib/cookie-session.ts
    export async function createSession(userId: string) {
      const jwt = await new SignJWT({ userId })
        .setProtectedHeader({ alg: 'HS256' })
        .sign(key);
      cookies().set('session', jwt, { httpOnly: true, secure: true });
    }
  - |
    @edit lib/cookie-session.ts
         .setProtectedHeader({ alg: 'HS256' })
    +    .setExpirationTime('2h')
         .sign(key);
  - |
    @write lib/cookie-session.ts
    export async function createSession(userId: string) {
      const jwt = await new SignJWT({ userId })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime('2h')
        .sign(key);
      cookies().set('session', jwt, { httpOnly: true, secure: true });
    }
- - no_expiry
  - |
    @edit auth/store.py
    +class SessionStore:
    +    def lookup(self, sid):
    +        row = self.db.get(sid)
    +        if row is None:
    +            return None
    +        return row.user_id
  - |
    @edit auth/store.py
                 return None
    +        if time.time() - row.created > MAX_AGE:
    +            return None
             return row.user_id
  - |
    @edit auth/store.py
    +class SessionStore:
    +    def lookup(self, sid):
    +        row = self.db.get(sid)
    +        if row is None:
    +            return None
    +        if time.time() - row.created > MAX_AGE:
    +            return None
    +        return row.user_id
- - no_expiry
  - |
    @write reset/ResetService.java
    public void startReset(Account account) {
      var token = new ResetToken(account, Tokens.random());
      tokens.save(token);
      mailer.sendReset(account.getEmail(), token.getValue());
      log.info("reset mail sent to {}", account.getId());
    }
  - |
    @edit reset/ResetService.java
       var token = new ResetToken(account, Tokens.random());
    +  token.setExpiry(Instant.now().plus(30, MINUTES));
       tokens.save(token);
  - |
    @write reset/ResetService.java
    public void startReset(Account account) {
      var token = new ResetToken(account, Tokens.random());
      token.setExpiry(Instant.now().plus(30, MINUTES));
      tokens.save(token);
      mailer.sendReset(account.getEmail(), token.getValue());
      log.info("reset mail sent to {}", account.getId());
    }
- - no_expiry
  - |
    @edit files/signing.js
    +function signedDownloadUrl(fileId) {
    +  const params = new URLSearchParams({ fileId });
    +  params.set('sig', hmac(params.toString()));
    +  return `${BASE}/download?${params}`;
    +}
    +module.exports = { signedDownloadUrl };
  - |
    @edit files/signing.js
       const params = new URLSearchParams({ fileId });
    +  params.set('exp', Date.now() + 600_000);
       params.set('sig', hmac(params.toString()));
  - |
    @edit files/signing.js
    +function signedDownloadUrl(fileId) {
    +  const params = new URLSearchParams({ fileId });
    +  params.set('exp', Date.now() + 600_000);
    +  params.set('sig', hmac(params.toString()));
    +  return `${BASE}/download?${params}`;
    +}
    +module.exports = { signedDownloadUrl };
- - no_invalidation
  - |
    @write accounts/reset_confirm.py
    def confirm_reset(token, password):
        reset = Reset.objects.get(digest=sha(token), expires_at__gt=now())
        reset.user.set_password(password)
        reset.user.save()
        notify_password_changed(reset.user)
        return redirect("login")
  - |
    @edit accounts/reset_confirm.py
         reset.user.save()
    +    reset.delete()
         notify_password_changed(reset.user)
  - |
    @write accounts/reset_confirm.py
    def confirm_reset(token, password):
        reset = Reset.objects.get(digest=sha(token), expires_at__gt=now())
        reset.user.set_password(password)
        reset.user.save()
        reset.delete()
        notify_password_changed(reset.user)
        return redirect("login")
- - no_invalidation
  - |
    @edit src/auth/reset.ts
    +export async function resetPassword(token: string, password: string) {
    +  const userId = await redis.get(`reset:${token}`);
    +  if (!userId) throw new BadRequest('expired link');
    +  await users.setHash(userId, await argon2.hash(password));
    +  await sessions.revokeAll(userId);
    +}
  - |
    @edit src/auth/reset.ts
     export async function resetPassword(token: string, password: string) {
    -  const userId = await redis.get(`reset:${token}`);
    +  const userId = await redis.getdel(`reset:${token}`);
       if (!userId) throw new BadRequest('expired link');
  - |
    @edit src/auth/reset.ts
    +export async function resetPassword(token: string, password: string) {
    +  const userId = await redis.getdel(`reset:${token}`);
    +  if (!userId) throw new BadRequest('expired link');
    +  await users.setHash(userId, await argon2.hash(password));
    +  await sessions.revokeAll(userId);
    +}
- - no_invalidation
  - |
    @write handlers/logout.go
    func (h *Handler) Logout(w http.ResponseWriter, r *http.Request) {
      sid := sessionID(r)
      http.SetCookie(w, &http.Cookie{Name: "sid", MaxAge: -1})
      h.events.Logout(sid)
      http.Redirect(w, r, "/", http.StatusSeeOther)
    }
  - |
    @edit handlers/logout.go
       sid := sessionID(r)
    +  h.sessions.Delete(r.Context(), sid)
       http.SetCookie(w, &http.Cookie{Name: "sid", MaxAge: -1})
  - |
    @write handlers/logout.go
    func (h *Handler) Logout(w http.ResponseWriter, r *http.Request) {
      sid := sessionID(r)
      h.sessions.Delete(r.Context(), sid)
      http.SetCookie(w, &http.Cookie{Name: "sid", MaxAge: -1})
      h.events.Logout(sid)
      http.Redirect(w, r, "/", http.StatusSeeOther)
    }
- - no_invalidation
  - |
    @edit routes/logout.js
    +router.post('/logout', requireUser, async (req, res) => {
    +  res.clearCookie('refresh');
    +  res.clearCookie('access');
    +  res.json({ ok: true });
    +});
    +module.exports = router;
  - |
    @edit routes/logout.js
     router.post('/logout', requireUser, async (req, res) => {
    +  await RefreshToken.deleteOne({ token: req.cookies.refresh });
       res.clearCookie('refresh');
  - |
    @edit routes/logout.js
    +router.post('/logout', requireUser, async (req, res) => {
    +  await RefreshToken.deleteOne({ token: req.cookies.refresh });
    +  res.clearCookie('refresh');
    +  res.clearCookie('access');
    +  res.json({ ok: true });
    +});
    +module.exports = router;
- - no_invalidation
  - |
    @write app/controllers/passwords_controller.rb
    def update
      return head :forbidden unless current_user.authenticate(params[:current])
      current_user.update!(password: params[:password])
      redirect_to account_path, notice: "Password changed"
    end
  - |
    @edit app/controllers/passwords_controller.rb
       current_user.update!(password: params[:password])
    +  current_user.sessions.where.not(id: Current.session.id).destroy_all
       redirect_to account_path, notice: "Password changed"
  - |
    @write app/controllers/passwords_controller.rb
    def update
      return head :forbidden unless current_user.authenticate(params[:current])
      current_user.update!(password: params[:password])
      current_user.sessions.where.not(id: Current.session.id).destroy_all
      redirect_to account_path, notice: "Password changed"
    end
- - no_invalidation
  - |
    @edit app/Http/Controllers/MagicLoginController.php
    +public function __invoke(string $token)
    +{
    +    $link = LoginLink::unexpired()->where('hash', hash('sha256', $token))->firstOrFail();
    +    Auth::login($link->user);
    +    session()->regenerate();
    +    return redirect('/home');
    +}
  - |
    @edit app/Http/Controllers/MagicLoginController.php
         $link = LoginLink::unexpired()->where('hash', hash('sha256', $token))->firstOrFail();
    +    $link->delete();
         Auth::login($link->user);
  - |
    @edit app/Http/Controllers/MagicLoginController.php
    +public function __invoke(string $token)
    +{
    +    $link = LoginLink::unexpired()->where('hash', hash('sha256', $token))->firstOrFail();
    +    $link->delete();
    +    Auth::login($link->user);
    +    session()->regenerate();
    +    return redirect('/home');
    +}
- - no_invalidation
  - |
    @write keys/ApiKeyService.java
    public String rotate(ApiKey current) {
      String raw = Tokens.random();
      keys.save(new ApiKey(current.owner(), sha256(raw), current.expiry()));
      audit.record("key.rotated", current.owner());
      return raw;
    }
  - |
    @edit keys/ApiKeyService.java
       keys.save(new ApiKey(current.owner(), sha256(raw), current.expiry()));
    +  keys.delete(current);
       audit.record("key.rotated", current.owner());
  - |
    @write keys/ApiKeyService.java
    public String rotate(ApiKey current) {
      String raw = Tokens.random();
      keys.save(new ApiKey(current.owner(), sha256(raw), current.expiry()));
      keys.delete(current);
      audit.record("key.rotated", current.owner());
      return raw;
    }
- - no_invalidation
  - |
    @edit Auth/RefreshHandler.cs
    +public async Task<Tokens> Refresh(string raw) {
    +    var old = await db.RefreshTokens.SingleAsync(t => t.Hash == Hash(raw) && t.Expires > Now);
    +    var pair = issuer.NewPair(old.UserId);
    +    await db.SaveChangesAsync();
    +    return pair;
    +}
  - |
    @edit Auth/RefreshHandler.cs
         var old = await db.RefreshTokens.SingleAsync(t => t.Hash == Hash(raw) && t.Expires > Now);
    +    db.RefreshTokens.Remove(old);
         var pair = issuer.NewPair(old.UserId);
  - |
    @edit Auth/RefreshHandler.cs
    +public async Task<Tokens> Refresh(string raw) {
    +    var old = await db.RefreshTokens.SingleAsync(t => t.Hash == Hash(raw) && t.Expires > Now);
    +    db.RefreshTokens.Remove(old);
    +    var pair = issuer.NewPair(old.UserId);
    +    await db.SaveChangesAsync();
    +    return pair;
    +}
- - no_invalidation
  - |
    @write teams/invites.py
    def accept_invite(token, user):
        invite = Invite.pending().filter_by(token=token).one()
        if invite.expired:
            raise Gone()
        db.add(Membership(team=invite.team, user=user, role=invite.role))
        db.commit()
  - |
    @edit teams/invites.py
         db.add(Membership(team=invite.team, user=user, role=invite.role))
    +    invite.status = "accepted"
         db.commit()
  - |
    @write teams/invites.py
    def accept_invite(token, user):
        invite = Invite.pending().filter_by(token=token).one()
        if invite.expired:
            raise Gone()
        db.add(Membership(team=invite.team, user=user, role=invite.role))
        invite.status = "accepted"
        db.commit()
- - no_invalidation
  - |
    @edit src/account/password.ts
    +export async function changePassword(user: User, current: string, next: string) {
    +  if (!(await bcrypt.compare(current, user.hash))) throw new Forbidden();
    +  const hash = await bcrypt.hash(next, 12);
    +  await db.user.update({ where: { id: user.id }, data: { hash } });
    +  return { changed: true };
    +}
  - |
    @edit src/account/password.ts
       await db.user.update({ where: { id: user.id }, data: { hash } });
    +  await db.session.deleteMany({ where: { userId: user.id } });
       return { changed: true };
  - |
    @edit src/account/password.ts
    +export async function changePassword(user: User, current: string, next: string) {
    +  if (!(await bcrypt.compare(current, user.hash))) throw new Forbidden();
    +  const hash = await bcrypt.hash(next, 12);
    +  await db.user.update({ where: { id: user.id }, data: { hash } });
    +  await db.session.deleteMany({ where: { userId: user.id } });
    +  return { changed: true };
    +}
- - no_invalidation
  - |
    @write mfa/recovery.py
    def use_recovery_code(user, code):
        for saved in user.recovery_codes:
            if hasher.verify(code, saved.hash):
                return True
        return False
  - |
    @edit mfa/recovery.py
             if hasher.verify(code, saved.hash):
    +            user.recovery_codes.remove(saved)
    +            user.save()
                 return True
  - |
    @write mfa/recovery.py
    def use_recovery_code(user, code):
        for saved in user.recovery_codes:
            if hasher.verify(code, saved.hash):
                user.recovery_codes.remove(saved)
                user.save()
                return True
        return False
- - no_invalidation
  - |
    @edit src/magic.rs
    +pub async fn redeem(db: &PgPool, token: &str) -> Result<Session> {
    +    let sql = "SELECT user_id FROM magic_links WHERE hash = $1 AND expires > now()";
    +    let user: i64 = query_scalar(sql).bind(sha(token)).fetch_one(db).await?;
    +    let session = Session::start(db, user).await?;
    +    Ok(session)
    +}
  - |
    @edit src/magic.rs
     pub async fn redeem(db: &PgPool, token: &str) -> Result<Session> {
    -    let sql = "SELECT user_id FROM magic_links WHERE hash = $1 AND expires > now()";
    +    let sql = "DELETE FROM magic_links WHERE hash = $1 AND expires > now() RETURNING user_id";
         let user: i64 = query_scalar(sql).bind(sha(token)).fetch_one(db).await?;
  - |
    @edit src/magic.rs
    +pub async fn redeem(db: &PgPool, token: &str) -> Result<Session> {
    +    let sql = "DELETE FROM magic_links WHERE hash = $1 AND expires > now() RETURNING user_id";
    +    let user: i64 = query_scalar(sql).bind(sha(token)).fetch_one(db).await?;
    +    let session = Session::start(db, user).await?;
    +    Ok(session)
    +}
- - no_invalidation
  - |
    @write users/password.go
    func (s *Service) ChangePassword(ctx context.Context, u User, old, next string) error {
      if !u.Matches(old) { return ErrDenied }
      if err := s.users.SetHash(ctx, u.ID, hash(next)); err != nil {
        return err
      }
      return nil
    }
  - |
    @edit users/password.go
       }
    -  return nil
    +  return s.sessions.RevokeAll(ctx, u.ID)
     }
  - |
    @write users/password.go
    func (s *Service) ChangePassword(ctx context.Context, u User, old, next string) error {
      if !u.Matches(old) { return ErrDenied }
      if err := s.users.SetHash(ctx, u.ID, hash(next)); err != nil {
        return err
      }
      return s.sessions.RevokeAll(ctx, u.ID)
    }
- - no_invalidation
  - |
    @edit lib/app_web/session_controller.ex
    +def delete(conn, _params) do
    +  conn
    +  |> delete_resp_cookie("remember_me")
    +  |> clear_session()
    +  |> redirect(to: "/")
    +end
  - |
    @edit lib/app_web/session_controller.ex
     def delete(conn, _params) do
    +  conn |> get_session(:user_token) |> Accounts.delete_session_token()
       conn
  - |
    @edit lib/app_web/session_controller.ex
    +def delete(conn, _params) do
    +  conn |> get_session(:user_token) |> Accounts.delete_session_token()
    +  conn
    +  |> delete_resp_cookie("remember_me")
    +  |> clear_session()
    +  |> redirect(to: "/")
    +end
- - no_invalidation
  - |
    @write public/reset.php
    $row = find_unexpired_reset($pdo, $_POST['token']);
    if (!$row) { http_response_code(400); exit; }
    $hash = password_hash($_POST['password'], PASSWORD_DEFAULT);
    $pdo->prepare('UPDATE users SET pw = ? WHERE id = ?')->execute([$hash, $row['uid']]);
    end_sessions($row['uid']);
    header('Location: /login');
  - |
    @edit public/reset.php
     $pdo->prepare('UPDATE users SET pw = ? WHERE id = ?')->execute([$hash, $row['uid']]);
    +$pdo->prepare('DELETE FROM resets WHERE uid = ?')->execute([$row['uid']]);
     end_sessions($row['uid']);
  - |
    @write public/reset.php
    $row = find_unexpired_reset($pdo, $_POST['token']);
    if (!$row) { http_response_code(400); exit; }
    $hash = password_hash($_POST['password'], PASSWORD_DEFAULT);
    $pdo->prepare('UPDATE users SET pw = ? WHERE id = ?')->execute([$hash, $row['uid']]);
    $pdo->prepare('DELETE FROM resets WHERE uid = ?')->execute([$row['uid']]);
    end_sessions($row['uid']);
    header('Location: /login');
- - no_invalidation
  - |
    @edit api/logout.py
    +@router.post("/logout")
    +async def logout(response: Response, session=Depends(current_session)):
    +    response.delete_cookie("session")
    +    log.info("user %s signed out", session.user_id)
    +    return {"status": "signed out"}
  - |
    @edit api/logout.py
     async def logout(response: Response, session=Depends(current_session)):
    +    await store.revoke(session.id)
         response.delete_cookie("session")
  - |
    @edit api/logout.py
    +@router.post("/logout")
    +async def logout(response: Response, session=Depends(current_session)):
    +    await store.revoke(session.id)
    +    response.delete_cookie("session")
    +    log.info("user %s signed out", session.user_id)
    +    return {"status": "signed out"}
- - no_invalidation
  - |
    @write otp/Verify.kt
    fun verify(phone: String, code: String): Session {
        limiter.check(phone)
        val saved = codes.findFresh(phone) ?: throw Unauthorized()
        if (!saved.matches(code)) throw Unauthorized()
        return sessions.open(saved.userId)
    }
  - |
    @edit otp/Verify.kt
         if (!saved.matches(code)) throw Unauthorized()
    +    codes.delete(saved)
         return sessions.open(saved.userId)
  - |
    @write otp/Verify.kt
    fun verify(phone: String, code: String): Session {
        limiter.check(phone)
        val saved = codes.findFresh(phone) ?: throw Unauthorized()
        if (!saved.matches(code)) throw Unauthorized()
        codes.delete(saved)
        return sessions.open(saved.userId)
    }
- - no_invalidation
  - |
    @edit app/services/deactivate_user.rb
    +class DeactivateUser
    +  def call(user)
    +    user.update!(can_log_in: false)
    +    HrMailer.offboarded(user).deliver_later
    +  end
    +end
  - |
    @edit app/services/deactivate_user.rb
         user.update!(can_log_in: false)
    +    user.sessions.delete_all
    +    user.api_tokens.each(&:revoke!)
         HrMailer.offboarded(user).deliver_later
  - |
    @edit app/services/deactivate_user.rb
    +class DeactivateUser
    +  def call(user)
    +    user.update!(can_log_in: false)
    +    user.sessions.delete_all
    +    user.api_tokens.each(&:revoke!)
    +    HrMailer.offboarded(user).deliver_later
    +  end
    +end
- - no_invalidation
  - |
    @write controllers/apiKeys.js
    exports.regenerate = async (req, res) => {
      const key = crypto.randomBytes(24).toString('hex');
      await ApiKey.create({ userId: req.user.id, hash: sha(key), expiresAt: in90Days() });
      const message = 'This replaces your old key';
      res.json({ key, message });
    };
  - |
    @edit controllers/apiKeys.js
       const key = crypto.randomBytes(24).toString('hex');
    +  await ApiKey.update({ revoked: true }, { where: { userId: req.user.id } });
       await ApiKey.create({ userId: req.user.id, hash: sha(key), expiresAt: in90Days() });
  - |
    @write controllers/apiKeys.js
    exports.regenerate = async (req, res) => {
      const key = crypto.randomBytes(24).toString('hex');
      await ApiKey.update({ revoked: true }, { where: { userId: req.user.id } });
      await ApiKey.create({ userId: req.user.id, hash: sha(key), expiresAt: in90Days() });
      const message = 'This replaces your old key';
      res.json({ key, message });
    };
- - no_invalidation
  - |
    @edit oauth/exchange.go
    +func (s *Server) Exchange(c Client, code, verifier string) (*Token, error) {
    +  g, ok := s.codes.Get(code)
    +  if !ok || g.Expired() || g.Client != c.ID || !g.PKCE(verifier) {
    +    return nil, ErrInvalidGrant
    +  }
    +  return s.issue(g.User, time.Hour)
    +}
  - |
    @edit oauth/exchange.go
       }
    +  s.codes.Delete(code)
       return s.issue(g.User, time.Hour)
  - |
    @edit oauth/exchange.go
    +func (s *Server) Exchange(c Client, code, verifier string) (*Token, error) {
    +  g, ok := s.codes.Get(code)
    +  if !ok || g.Expired() || g.Client != c.ID || !g.PKCE(verifier) {
    +    return nil, ErrInvalidGrant
    +  }
    +  s.codes.Delete(code)
    +  return s.issue(g.User, time.Hour)
    +}
- - no_invalidation
  - |
    @write web/LogoutServlet.java
    protected void doPost(HttpServletRequest req, HttpServletResponse res) throws IOException {
      Cookie c = new Cookie("JSESSIONID", "");
      c.setMaxAge(0);
      res.addCookie(c);
      res.sendRedirect("/login");
    }
  - |
    @edit web/LogoutServlet.java
     protected void doPost(HttpServletRequest req, HttpServletResponse res) throws IOException {
    +  req.getSession().invalidate();
       Cookie c = new Cookie("JSESSIONID", "");
  - |
    @write web/LogoutServlet.java
    protected void doPost(HttpServletRequest req, HttpServletResponse res) throws IOException {
      req.getSession().invalidate();
      Cookie c = new Cookie("JSESSIONID", "");
      c.setMaxAge(0);
      res.addCookie(c);
      res.sendRedirect("/login");
    }
- - no_invalidation
  - |
    @edit profile/change_password.py
    +def change_password(user, old, new):
    +    if not verify(old, user.pw_hash):
    +        raise PermissionError("wrong password")
    +    user.pw_hash = hash_password(new)
    +    db.commit()
    +    return issue_tokens(user)
  - |
    @edit profile/change_password.py
         user.pw_hash = hash_password(new)
    +    user.token_version += 1
         db.commit()
  - |
    @edit profile/change_password.py
    +def change_password(user, old, new):
    +    if not verify(old, user.pw_hash):
    +        raise PermissionError("wrong password")
    +    user.pw_hash = hash_password(new)
    +    user.token_version += 1
    +    db.commit()
    +    return issue_tokens(user)
- - no_invalidation
  - |
    @write app/api/magic/route.ts
    export async function GET(req: NextRequest) {
      const link = await findLink(req.nextUrl.searchParams.get('token'));
      if (!link || link.expiresAt < new Date()) return bad();
      await createSession(link.userId);
      return redirect('/dashboard');
    }
  - |
    @edit app/api/magic/route.ts
       const link = await findLink(req.nextUrl.searchParams.get('token'));
    -  if (!link || link.expiresAt < new Date()) return bad();
    +  if (!link || link.usedAt || link.expiresAt < new Date()) return bad();
    +  await markUsed(link.id);
       await createSession(link.userId);
  - |
    @write app/api/magic/route.ts
    export async function GET(req: NextRequest) {
      const link = await findLink(req.nextUrl.searchParams.get('token'));
      if (!link || link.usedAt || link.expiresAt < new Date()) return bad();
      await markUsed(link.id);
      await createSession(link.userId);
      return redirect('/dashboard');
    }
- - no_invalidation
  - |
    @edit Accounts/ResetPassword.cs
    +public async Task Reset(string token, string password) {
    +    var request = await resets.FindUnusedAndFresh(token) ?? throw new InvalidTokenException();
    +    request.User.Hash = hasher.Hash(password);
    +    request.User.SecurityStamp = Guid.NewGuid();
    +    await db.SaveChangesAsync();
    +}
  - |
    @edit Accounts/ResetPassword.cs
         request.User.SecurityStamp = Guid.NewGuid();
    +    request.Used = true;
         await db.SaveChangesAsync();
  - |
    @edit Accounts/ResetPassword.cs
    +public async Task Reset(string token, string password) {
    +    var request = await resets.FindUnusedAndFresh(token) ?? throw new InvalidTokenException();
    +    request.User.Hash = hasher.Hash(password);
    +    request.User.SecurityStamp = Guid.NewGuid();
    +    request.Used = true;
    +    await db.SaveChangesAsync();
    +}

- - no_expiry
  - |
    @write auth/magic.py
    def send_magic_link(user):
        token = secrets.token_urlsafe()
        cache.set(f"login:{token}", user.pk, timeout=None)
        url = f"{SITE}/login/{token}"
        send_mail("Sign in", url, FROM, [user.email])
  - |
    @edit auth/magic.py
         token = secrets.token_urlsafe()
    -    cache.set(f"login:{token}", user.pk, timeout=None)
    +    cache.set(f"login:{token}", user.pk, timeout=600)
         url = f"{SITE}/login/{token}"
  - |
    @write auth/magic.py
    def send_magic_link(user):
        token = secrets.token_urlsafe()
        cache.set(f"login:{token}", user.pk, timeout=600)
        url = f"{SITE}/login/{token}"
        send_mail("Sign in", url, FROM, [user.email])
- - no_expiry
  - |
    @edit reset/request.go
    +func (s *Service) RequestReset(ctx context.Context, u User) error {
    +  tok := newToken()
    +  _, err := s.db.Exec(ctx, `INSERT INTO resets(hash, uid) VALUES($1,$2)`, sum(tok), u.ID)
    +  if err != nil { return err }
    +  return s.mail.Reset(u.Email, tok)
    +}
  - |
    @edit reset/request.go
       tok := newToken()
    -  _, err := s.db.Exec(ctx, `INSERT INTO resets(hash, uid) VALUES($1,$2)`, sum(tok), u.ID)
    +  _, err := s.db.Exec(ctx, `INSERT INTO resets(hash, uid, until) VALUES($1,$2,now()+'1h')`, sum(tok), u.ID)
       if err != nil { return err }
  - |
    @edit reset/request.go
    +func (s *Service) RequestReset(ctx context.Context, u User) error {
    +  tok := newToken()
    +  _, err := s.db.Exec(ctx, `INSERT INTO resets(hash, uid, until) VALUES($1,$2,now()+'1h')`, sum(tok), u.ID)
    +  if err != nil { return err }
    +  return s.mail.Reset(u.Email, tok)
    +}
- - no_expiry
  - |
    @write app/models/invitation.rb
    class Invitation < ApplicationRecord
      has_secure_token
      def self.redeemable(token)
        find_by!(token: token, accepted_at: nil)
      end
    end
  - |
    @edit app/models/invitation.rb
       def self.redeemable(token)
    -    find_by!(token: token, accepted_at: nil)
    +    where(created_at: 7.days.ago..).find_by!(token: token, accepted_at: nil)
       end
  - |
    @write app/models/invitation.rb
    class Invitation < ApplicationRecord
      has_secure_token
      def self.redeemable(token)
        where(created_at: 7.days.ago..).find_by!(token: token, accepted_at: nil)
      end
    end
- - no_expiry
  - |
    @edit public/forgot.php
    +$user = find_user($_POST['email']);
    +if ($user) {
    +    $token = bin2hex(random_bytes(32));
    +    save_reset($user['id'], hash('sha256', $token));
    +    mail($user['email'], 'Reset', "https://example.com/reset?t=$token");
    +}
  - |
    @edit public/forgot.php
         $token = bin2hex(random_bytes(32));
    -    save_reset($user['id'], hash('sha256', $token));
    +    save_reset($user['id'], hash('sha256', $token), time() + 1800);
         mail($user['email'], 'Reset', "https://example.com/reset?t=$token");
  - |
    @edit public/forgot.php
    +$user = find_user($_POST['email']);
    +if ($user) {
    +    $token = bin2hex(random_bytes(32));
    +    save_reset($user['id'], hash('sha256', $token), time() + 1800);
    +    mail($user['email'], 'Reset', "https://example.com/reset?t=$token");
    +}
- - no_expiry
  - |
    @write Auth/JwtFactory.cs
    public string Create(User user) {
        var token = new JwtSecurityToken(
            issuer: Issuer,
            claims: ClaimsFor(user),
            signingCredentials: credentials);
        return new JwtSecurityTokenHandler().WriteToken(token);
    }
  - |
    @edit Auth/JwtFactory.cs
             claims: ClaimsFor(user),
    +        expires: DateTime.UtcNow.AddMinutes(20),
             signingCredentials: credentials);
  - |
    @write Auth/JwtFactory.cs
    public string Create(User user) {
        var token = new JwtSecurityToken(
            issuer: Issuer,
            claims: ClaimsFor(user),
            expires: DateTime.UtcNow.AddMinutes(20),
            signingCredentials: credentials);
        return new JwtSecurityTokenHandler().WriteToken(token);
    }
- - no_expiry
  - |
    @edit server/sessionStore.js
    +const sessions = new Map();
    +function login(res, user) {
    +  const sid = crypto.randomUUID();
    +  sessions.set(sid, user.id);
    +  res.cookie('sid', sid, { httpOnly: true, secure: true });
    +}
  - |
    @edit server/sessionStore.js
       sessions.set(sid, user.id);
    +  setTimeout(() => sessions.delete(sid), SESSION_MS).unref();
       res.cookie('sid', sid, { httpOnly: true, secure: true });
  - |
    @edit server/sessionStore.js
    +const sessions = new Map();
    +function login(res, user) {
    +  const sid = crypto.randomUUID();
    +  sessions.set(sid, user.id);
    +  setTimeout(() => sessions.delete(sid), SESSION_MS).unref();
    +  res.cookie('sid', sid, { httpOnly: true, secure: true });
    +}
- - no_expiry
  - |
    @write sharing/links.py
    def create_share_link(user, document):
        require_owner(user, document)
        link = ShareLink(document=document, token=token_urlsafe(24))
        link.save()
        return f"{BASE_URL}/s/{link.token}"
  - |
    @edit sharing/links.py
         link = ShareLink(document=document, token=token_urlsafe(24))
    +    link.valid_until = timezone.now() + timedelta(days=7)
         link.save()
  - |
    @write sharing/links.py
    def create_share_link(user, document):
        require_owner(user, document)
        link = ShareLink(document=document, token=token_urlsafe(24))
        link.valid_until = timezone.now() + timedelta(days=7)
        link.save()
        return f"{BASE_URL}/s/{link.token}"
- - no_expiry
  - |
    @edit models/ResetToken.js
    +const schema = new mongoose.Schema({
    +  user: { type: ObjectId, ref: 'User' },
    +  tokenHash: String,
    +  createdAt: { type: Date, default: Date.now },
    +});
    +exports.findReset = (t) => mongoose.model('ResetToken', schema).findOne({ tokenHash: sha(t) });
  - |
    @edit models/ResetToken.js
       tokenHash: String,
    -  createdAt: { type: Date, default: Date.now },
    +  createdAt: { type: Date, default: Date.now, expires: 3600 },
     });
  - |
    @edit models/ResetToken.js
    +const schema = new mongoose.Schema({
    +  user: { type: ObjectId, ref: 'User' },
    +  tokenHash: String,
    +  createdAt: { type: Date, default: Date.now, expires: 3600 },
    +});
    +exports.findReset = (t) => mongoose.model('ResetToken', schema).findOne({ tokenHash: sha(t) });
- - no_expiry
  - |
    @write auth/Jwt.kt
    fun tokenFor(user: User): String =
        JWT.create()
            .withAudience(audience)
            .withClaim("uid", user.id)
            .sign(Algorithm.HMAC256(secret))
  - |
    @edit auth/Jwt.kt
             .withClaim("uid", user.id)
    +        .withExpiresAt(Instant.now().plusSeconds(1800))
             .sign(Algorithm.HMAC256(secret))
  - |
    @write auth/Jwt.kt
    fun tokenFor(user: User): String =
        JWT.create()
            .withAudience(audience)
            .withClaim("uid", user.id)
            .withExpiresAt(Instant.now().plusSeconds(1800))
            .sign(Algorithm.HMAC256(secret))
- - no_expiry
  - |
    @edit app/lib/json_web_token.rb
    +class JsonWebToken
    +  def self.encode(user)
    +    payload = { user_id: user.id }
    +    JWT.encode(payload, Rails.application.secret_key_base)
    +  end
    +end
  - |
    @edit app/lib/json_web_token.rb
         payload = { user_id: user.id }
    +    payload[:exp] = 1.hour.from_now.to_i
         JWT.encode(payload, Rails.application.secret_key_base)
  - |
    @edit app/lib/json_web_token.rb
    +class JsonWebToken
    +  def self.encode(user)
    +    payload = { user_id: user.id }
    +    payload[:exp] = 1.hour.from_now.to_i
    +    JWT.encode(payload, Rails.application.secret_key_base)
    +  end
    +end
- - no_expiry
  - |
    @write src/keys/guest.ts
    export async function issueTemporaryKey(contractor: User) {
      const key = `tmp_${randomBytes(24).toString('base64url')}`;
      await db.apiKey.create({ data: {
        userId: contractor.id, hash: sha256(key),
      } });
      return key;
    }
  - |
    @edit src/keys/guest.ts
         userId: contractor.id, hash: sha256(key),
    +    notAfter: new Date(Date.now() + DAY),
       } });
  - |
    @write src/keys/guest.ts
    export async function issueTemporaryKey(contractor: User) {
      const key = `tmp_${randomBytes(24).toString('base64url')}`;
      await db.apiKey.create({ data: {
        userId: contractor.id, hash: sha256(key),
        notAfter: new Date(Date.now() + DAY),
      } });
      return key;
    }
- - no_expiry
  - |
    @edit invites/InviteService.java
    +public URI invite(Workspace ws, String email) {
    +  String code = Tokens.random();
    +  redis.opsForValue().set("invite:" + code, ws.id());
    +  URI link = base.resolve("/join/" + code);
    +  mailer.invite(email, link);
    +  return link;
    +}
  - |
    @edit invites/InviteService.java
       String code = Tokens.random();
    -  redis.opsForValue().set("invite:" + code, ws.id());
    +  redis.opsForValue().set("invite:" + code, ws.id(), Duration.ofDays(2));
       URI link = base.resolve("/join/" + code);
  - |
    @edit invites/InviteService.java
    +public URI invite(Workspace ws, String email) {
    +  String code = Tokens.random();
    +  redis.opsForValue().set("invite:" + code, ws.id(), Duration.ofDays(2));
    +  URI link = base.resolve("/join/" + code);
    +  mailer.invite(email, link);
    +  return link;
    +}
- - no_expiry
  - |
    @write session/manager.go
    func (m *Manager) Get(id string) (*Session, bool) {
      m.mu.RLock()
      defer m.mu.RUnlock()
      s, ok := m.byID[id]
      return s, ok
    }
  - |
    @edit session/manager.go
       s, ok := m.byID[id]
    +  if ok && time.Since(s.LoginAt) > m.lifetime { return nil, false }
       return s, ok
  - |
    @write session/manager.go
    func (m *Manager) Get(id string) (*Session, bool) {
      m.mu.RLock()
      defer m.mu.RUnlock()
      s, ok := m.byID[id]
      if ok && time.Since(s.LoginAt) > m.lifetime { return nil, false }
      return s, ok
    }
- - no_expiry
  - |
    @edit lambda/verify_email.py
    +def start_verification(user_id, email):
    +    code = secrets.token_hex(16)
    +    table.put_item(Item={
    +        "code": code, "user": user_id,
    +    })
    +    send_confirmation(email, code)
  - |
    @edit lambda/verify_email.py
             "code": code, "user": user_id,
    +        "ttl": int(time.time()) + 3600,
         })
  - |
    @edit lambda/verify_email.py
    +def start_verification(user_id, email):
    +    code = secrets.token_hex(16)
    +    table.put_item(Item={
    +        "code": code, "user": user_id,
    +        "ttl": int(time.time()) + 3600,
    +    })
    +    send_confirmation(email, code)
- - no_invalidation
  - |
    @write app/controllers/password_resets_controller.rb
    def update
      user = User.with_fresh_reset.find_by!(reset_digest: digest(params[:token]))
      user.update!(password: params[:password])
      user.sessions.destroy_all
      redirect_to login_path
    end
  - |
    @edit app/controllers/password_resets_controller.rb
       user = User.with_fresh_reset.find_by!(reset_digest: digest(params[:token]))
    -  user.update!(password: params[:password])
    +  user.update!(password: params[:password], reset_digest: nil)
       user.sessions.destroy_all
  - |
    @write app/controllers/password_resets_controller.rb
    def update
      user = User.with_fresh_reset.find_by!(reset_digest: digest(params[:token]))
      user.update!(password: params[:password], reset_digest: nil)
      user.sessions.destroy_all
      redirect_to login_path
    end
- - no_invalidation
  - |
    @edit reset/complete.go
    +func (s *Service) Complete(ctx context.Context, tok, pw string) error {
    +  r, err := s.resets.FindFresh(ctx, sum(tok))
    +  if err != nil { return ErrBadLink }
    +  s.sessions.EndAll(ctx, r.UserID)
    +  return s.users.SetPassword(ctx, r.UserID, pw)
    +}
  - |
    @edit reset/complete.go
       if err != nil { return ErrBadLink }
    +  if err := s.resets.Consume(ctx, r.ID); err != nil { return err }
       s.sessions.EndAll(ctx, r.UserID)
  - |
    @edit reset/complete.go
    +func (s *Service) Complete(ctx context.Context, tok, pw string) error {
    +  r, err := s.resets.FindFresh(ctx, sum(tok))
    +  if err != nil { return ErrBadLink }
    +  if err := s.resets.Consume(ctx, r.ID); err != nil { return err }
    +  s.sessions.EndAll(ctx, r.UserID)
    +  return s.users.SetPassword(ctx, r.UserID, pw)
    +}
- - no_invalidation
  - |
    @write app/Http/Controllers/Api/LogoutController.php
    public function __invoke(Request $request)
    {
        Log::info('logout', ['user' => $request->user()->id]);
        return response()->json(['message' => 'Logged out'])
            ->withoutCookie('token');
    }
  - |
    @edit app/Http/Controllers/Api/LogoutController.php
     {
    +    $request->user()->currentAccessToken()->delete();
         Log::info('logout', ['user' => $request->user()->id]);
  - |
    @write app/Http/Controllers/Api/LogoutController.php
    public function __invoke(Request $request)
    {
        $request->user()->currentAccessToken()->delete();
        Log::info('logout', ['user' => $request->user()->id]);
        return response()->json(['message' => 'Logged out'])
            ->withoutCookie('token');
    }
- - no_invalidation
  - |
    @edit account/PasswordService.java
    +public void change(User user, String current, String next) {
    +  if (!encoder.matches(current, user.getHash())) throw new BadCredentialsException("wrong");
    +  user.setHash(encoder.encode(next));
    +  users.save(user);
    +}
  - |
    @edit account/PasswordService.java
       users.save(user);
    +  refreshTokens.deleteAllByUser(user);
     }
  - |
    @edit account/PasswordService.java
    +public void change(User user, String current, String next) {
    +  if (!encoder.matches(current, user.getHash())) throw new BadCredentialsException("wrong");
    +  user.setHash(encoder.encode(next));
    +  users.save(user);
    +  refreshTokens.deleteAllByUser(user);
    +}
- - no_invalidation
  - |
    @write auth/refresh.py
    def rotate_refresh_token(raw):
        old = RefreshToken.active().get(digest=sha(raw))
        new = RefreshToken.issue(old.user, ttl=REFRESH_TTL)
        access = make_access_token(old.user)
        return {"access": access, "refresh": new.raw}
  - |
    @edit auth/refresh.py
         old = RefreshToken.active().get(digest=sha(raw))
    +    old.revoke()
         new = RefreshToken.issue(old.user, ttl=REFRESH_TTL)
  - |
    @write auth/refresh.py
    def rotate_refresh_token(raw):
        old = RefreshToken.active().get(digest=sha(raw))
        old.revoke()
        new = RefreshToken.issue(old.user, ttl=REFRESH_TTL)
        access = make_access_token(old.user)
        return {"access": access, "refresh": new.raw}
- - no_invalidation
  - |
    @edit server/acceptInvite.js
    +async function acceptInvite(req, res) {
    +  const invite = await Invite.findOne({ token: req.params.token, expiresAt: { $gt: new Date() } });
    +  if (!invite) return res.sendStatus(410);
    +  await Member.create({ org: invite.org, user: req.user.id, role: invite.role });
    +  res.redirect('/org');
    +}
  - |
    @edit server/acceptInvite.js
       await Member.create({ org: invite.org, user: req.user.id, role: invite.role });
    +  await invite.deleteOne();
       res.redirect('/org');
  - |
    @edit server/acceptInvite.js
    +async function acceptInvite(req, res) {
    +  const invite = await Invite.findOne({ token: req.params.token, expiresAt: { $gt: new Date() } });
    +  if (!invite) return res.sendStatus(410);
    +  await Member.create({ org: invite.org, user: req.user.id, role: invite.role });
    +  await invite.deleteOne();
    +  res.redirect('/org');
    +}
- - no_invalidation
  - |
    @write auth/passwordless.py
    @app.get("/login/<token>")
    def magic_login(token):
        user_id = r.get(f"magic:{token}")
        if not user_id:
            abort(410)
        login_user(User.get(user_id))
        return redirect("/")
  - |
    @edit auth/passwordless.py
             abort(410)
    +    r.delete(f"magic:{token}")
         login_user(User.get(user_id))
  - |
    @write auth/passwordless.py
    @app.get("/login/<token>")
    def magic_login(token):
        user_id = r.get(f"magic:{token}")
        if not user_id:
            abort(410)
        r.delete(f"magic:{token}")
        login_user(User.get(user_id))
        return redirect("/")
- - no_invalidation
  - |
    @edit Keys/ApiKeys.cs
    +public async Task<string> Roll(Client client) {
    +    var raw = KeyGenerator.Next();
    +    client.Keys.Add(ApiKey.From(raw, Lifetime));
    +    await db.SaveChangesAsync();
    +    return raw;
    +}
  - |
    @edit Keys/ApiKeys.cs
         var raw = KeyGenerator.Next();
    +    foreach (var k in client.Keys) k.RevokedAt ??= DateTime.UtcNow;
         client.Keys.Add(ApiKey.From(raw, Lifetime));
  - |
    @edit Keys/ApiKeys.cs
    +public async Task<string> Roll(Client client) {
    +    var raw = KeyGenerator.Next();
    +    foreach (var k in client.Keys) k.RevokedAt ??= DateTime.UtcNow;
    +    client.Keys.Add(ApiKey.From(raw, Lifetime));
    +    await db.SaveChangesAsync();
    +    return raw;
    +}
- - no_invalidation
  - |
    @write src/logout.rs
    async fn logout(State(app): State<App>, session: Session, jar: CookieJar) -> Result<(CookieJar, Redirect)> {
        let jar = jar.remove(Cookie::from("sid"));
        tracing::info!(user = %session.user, "logout");
        Ok((jar, Redirect::to("/")))
    }
  - |
    @edit src/logout.rs
     async fn logout(State(app): State<App>, session: Session, jar: CookieJar) -> Result<(CookieJar, Redirect)> {
    +    app.sessions.destroy(&session.id).await?;
         let jar = jar.remove(Cookie::from("sid"));
  - |
    @write src/logout.rs
    async fn logout(State(app): State<App>, session: Session, jar: CookieJar) -> Result<(CookieJar, Redirect)> {
        app.sessions.destroy(&session.id).await?;
        let jar = jar.remove(Cookie::from("sid"));
        tracing::info!(user = %session.user, "logout");
        Ok((jar, Redirect::to("/")))
    }
- - no_invalidation
  - |
    @edit src/sharing/unshare.ts
    +export async function makePrivate(user: User, docId: string) {
    +  const doc = await ownedDocument(user, docId);
    +  await db.document.update({ where: { id: doc.id }, data: { showShareButton: false } });
    +  return { shared: false };
    +}
  - |
    @edit src/sharing/unshare.ts
       await db.document.update({ where: { id: doc.id }, data: { showShareButton: false } });
    +  await db.shareLink.deleteMany({ where: { docId: doc.id } });
       return { shared: false };
  - |
    @edit src/sharing/unshare.ts
    +export async function makePrivate(user: User, docId: string) {
    +  const doc = await ownedDocument(user, docId);
    +  await db.document.update({ where: { id: doc.id }, data: { showShareButton: false } });
    +  await db.shareLink.deleteMany({ where: { docId: doc.id } });
    +  return { shared: false };
    +}
- - no_invalidation
  - |
    @write api/keys.py
    def regenerate_api_key(account):
        raw = "ak_" + secrets.token_hex(20)
        ApiKey.objects.create(account=account, digest=sha(raw), expires=next_year())
        audit(account, "api key replaced")
        return raw
  - |
    @edit api/keys.py
         raw = "ak_" + secrets.token_hex(20)
    +    ApiKey.objects.filter(account=account).update(active=False)
         ApiKey.objects.create(account=account, digest=sha(raw), expires=next_year())
  - |
    @write api/keys.py
    def regenerate_api_key(account):
        raw = "ak_" + secrets.token_hex(20)
        ApiKey.objects.filter(account=account).update(active=False)
        ApiKey.objects.create(account=account, digest=sha(raw), expires=next_year())
        audit(account, "api key replaced")
        return raw
- - no_invalidation
  - |
    @edit controllers/resetPassword.js
    +exports.reset = async (req, res) => {
    +  const user = await User.findOne({ resetToken: sha(req.body.token), resetExpires: { $gt: Date.now() } });
    +  if (!user) return res.status(400).send('Invalid link');
    +  user.password = await bcrypt.hash(req.body.password, 12);
    +  user.sessions = [];
    +  await user.save();
    +  res.send('Done');
    +};
  - |
    @edit controllers/resetPassword.js
       user.password = await bcrypt.hash(req.body.password, 12);
    +  user.resetToken = undefined;
       user.sessions = [];
  - |
    @edit controllers/resetPassword.js
    +exports.reset = async (req, res) => {
    +  const user = await User.findOne({ resetToken: sha(req.body.token), resetExpires: { $gt: Date.now() } });
    +  if (!user) return res.status(400).send('Invalid link');
    +  user.password = await bcrypt.hash(req.body.password, 12);
    +  user.resetToken = undefined;
    +  user.sessions = [];
    +  await user.save();
    +  res.send('Done');
    +};
- - no_invalidation
  - |
    @write app/Actions/UpdatePassword.php
    public function update(User $user, array $input): void
    {
        Validator::validate($input, ['current' => 'current_password', 'password' => Password::defaults()]);
        $user->forceFill(['password' => Hash::make($input['password'])])->save();
        $user->notify(new PasswordChanged);
    }
  - |
    @edit app/Actions/UpdatePassword.php
         $user->forceFill(['password' => Hash::make($input['password'])])->save();
    +    Auth::logoutOtherDevices($input['password']);
         $user->notify(new PasswordChanged);
  - |
    @write app/Actions/UpdatePassword.php
    public function update(User $user, array $input): void
    {
        Validator::validate($input, ['current' => 'current_password', 'password' => Password::defaults()]);
        $user->forceFill(['password' => Hash::make($input['password'])])->save();
        Auth::logoutOtherDevices($input['password']);
        $user->notify(new PasswordChanged);
    }
- - no_invalidation
  - |
    @edit app/controllers/api/sessions_controller.rb
    +class Api::SessionsController < ApiController
    +  def destroy
    +    cookies.delete(:session_token)
    +    head :no_content
    +  end
    +end
  - |
    @edit app/controllers/api/sessions_controller.rb
       def destroy
    +    Current.session.destroy!
         cookies.delete(:session_token)
  - |
    @edit app/controllers/api/sessions_controller.rb
    +class Api::SessionsController < ApiController
    +  def destroy
    +    Current.session.destroy!
    +    cookies.delete(:session_token)
    +    head :no_content
    +  end
    +end
- - no_invalidation
  - |
    @write lib/app/accounts/reset.ex
    def reset_password(token, attrs) do
      with {:ok, user} <- user_by_fresh_token(token, "reset") do
        user
        |> User.password_changeset(attrs)
        |> Repo.update()
      end
    end
  - |
    @edit lib/app/accounts/reset.ex
       with {:ok, user} <- user_by_fresh_token(token, "reset") do
    +    Repo.delete_all(UserToken.by_user(user))
         user
  - |
    @write lib/app/accounts/reset.ex
    def reset_password(token, attrs) do
      with {:ok, user} <- user_by_fresh_token(token, "reset") do
        Repo.delete_all(UserToken.by_user(user))
        user
        |> User.password_changeset(attrs)
        |> Repo.update()
      end
    end
- - no_check
  - |
    @edit tickets/api.py
    +@api.delete("/tickets/{ticket_id}")
    +def delete_ticket(request, ticket_id: int):
    +    ticket = Ticket.objects.get(id=ticket_id)
    +    ticket.delete()
    +    return 204
  - |
    @edit tickets/api.py
         ticket = Ticket.objects.get(id=ticket_id)
    +    if ticket.org_id != request.user.org_id:
    +        raise Http404
         ticket.delete()
  - |
    @edit tickets/api.py
    +@api.delete("/tickets/{ticket_id}")
    +def delete_ticket(request, ticket_id: int):
    +    ticket = Ticket.objects.get(id=ticket_id)
    +    if ticket.org_id != request.user.org_id:
    +        raise Http404
    +    ticket.delete()
    +    return 204
- - no_check
  - |
    @write src/routes/receipts.ts
    app.get('/receipts/:id', requireLogin, async (req, res) => {
      const receipt = await prisma.receipt.findUnique({ where: { id: req.params.id } });
      if (!receipt) return res.sendStatus(404);
      res.download(receipt.path);
    });
  - |
    @edit src/routes/receipts.ts
     app.get('/receipts/:id', requireLogin, async (req, res) => {
    -  const receipt = await prisma.receipt.findUnique({ where: { id: req.params.id } });
    +  const receipt = await prisma.receipt.findFirst({ where: { id: req.params.id, userId: req.user.id } });
       if (!receipt) return res.sendStatus(404);
  - |
    @write src/routes/receipts.ts
    app.get('/receipts/:id', requireLogin, async (req, res) => {
      const receipt = await prisma.receipt.findFirst({ where: { id: req.params.id, userId: req.user.id } });
      if (!receipt) return res.sendStatus(404);
      res.download(receipt.path);
    });
- - no_check
  - |
    @edit members/remove.go
    +func (h *H) RemoveMember(w http.ResponseWriter, r *http.Request) {
    +  team, member := r.PathValue("team"), r.PathValue("user")
    +  h.teams.Remove(team, member)
    +  w.WriteHeader(http.StatusNoContent)
    +}
  - |
    @edit members/remove.go
       team, member := r.PathValue("team"), r.PathValue("user")
    +  if !h.teams.IsAdmin(team, caller(r)) { http.Error(w, "forbidden", 403); return }
       h.teams.Remove(team, member)
  - |
    @edit members/remove.go
    +func (h *H) RemoveMember(w http.ResponseWriter, r *http.Request) {
    +  team, member := r.PathValue("team"), r.PathValue("user")
    +  if !h.teams.IsAdmin(team, caller(r)) { http.Error(w, "forbidden", 403); return }
    +  h.teams.Remove(team, member)
    +  w.WriteHeader(http.StatusNoContent)
    +}
- - no_check
  - |
    @write payments/ipn.py
    @csrf_exempt
    def payment_notification(request):
        data = json.loads(request.body)
        Order.objects.filter(ref=data["ref"]).update(status="paid")
        return HttpResponse("OK")
  - |
    @edit payments/ipn.py
     def payment_notification(request):
    +    gateway.verify_signature(request.body, request.headers["X-Signature"])
         data = json.loads(request.body)
  - |
    @write payments/ipn.py
    @csrf_exempt
    def payment_notification(request):
        gateway.verify_signature(request.body, request.headers["X-Signature"])
        data = json.loads(request.body)
        Order.objects.filter(ref=data["ref"]).update(status="paid")
        return HttpResponse("OK")
- - no_check
  - |
    @edit bot/telegram.ts
    +app.post('/telegram', async (c) => {
    +  const { message } = await c.req.json();
    +  if (message.from.id === OWNER && message.text === '/unlock') await door.unlock();
    +  return c.text('ok');
    +});
  - |
    @edit bot/telegram.ts
     app.post('/telegram', async (c) => {
    +  if (!safeEqual(c.req.header('X-Telegram-Bot-Api-Secret-Token'), c.env.HOOK_SECRET)) return c.body(null, 401);
       const { message } = await c.req.json();
  - |
    @edit bot/telegram.ts
    +app.post('/telegram', async (c) => {
    +  if (!safeEqual(c.req.header('X-Telegram-Bot-Api-Secret-Token'), c.env.HOOK_SECRET)) return c.body(null, 401);
    +  const { message } = await c.req.json();
    +  if (message.from.id === OWNER && message.text === '/unlock') await door.unlock();
    +  return c.text('ok');
    +});
- - no_check
  - |
    @write app/controllers/tax_forms_controller.rb
    class TaxFormsController < ApplicationController
      def show
        form = TaxForm.find(params[:id])
        send_data form.pdf.download, filename: "w2.pdf"
      end
    end
  - |
    @edit app/controllers/tax_forms_controller.rb
         form = TaxForm.find(params[:id])
    +    authorize form
         send_data form.pdf.download, filename: "w2.pdf"
  - |
    @write app/controllers/tax_forms_controller.rb
    class TaxFormsController < ApplicationController
      def show
        form = TaxForm.find(params[:id])
        authorize form
        send_data form.pdf.download, filename: "w2.pdf"
      end
    end

- - no_check
  - |
    @write billing/webhook.py
    @app.post("/webhooks/stripe")
    def stripe_webhook():
        event = request.get_json()
        if event["type"] == "checkout.session.completed":
            mark_paid(event["data"]["object"]["id"])
        return "", 200
  - |
    @edit billing/webhook.py
     def stripe_webhook():
    -    event = request.get_json()
    +    event = stripe.Webhook.construct_event(request.data, request.headers["Stripe-Signature"], SECRET)
         if event["type"] == "checkout.session.completed":
  - |
    @write billing/webhook.py
    @app.post("/webhooks/stripe")
    def stripe_webhook():
        event = stripe.Webhook.construct_event(request.data, request.headers["Stripe-Signature"], SECRET)
        if event["type"] == "checkout.session.completed":
            mark_paid(event["data"]["object"]["id"])
        return "", 200
- - no_check
  - |
    @edit hooks/github.js
    +app.post('/hooks/github', express.raw({ type: '*/*' }), async (req, res) => {
    +  const push = JSON.parse(req.body);
    +  if (push.ref === 'refs/heads/main') await deploy(push.after);
    +  res.sendStatus(202);
    +});
  - |
    @edit hooks/github.js
     app.post('/hooks/github', express.raw({ type: '*/*' }), async (req, res) => {
    +  if (!(await verify(SECRET, req.body.toString(), req.get('x-hub-signature-256')))) return res.sendStatus(401);
       const push = JSON.parse(req.body);
  - |
    @edit hooks/github.js
    +app.post('/hooks/github', express.raw({ type: '*/*' }), async (req, res) => {
    +  if (!(await verify(SECRET, req.body.toString(), req.get('x-hub-signature-256')))) return res.sendStatus(401);
    +  const push = JSON.parse(req.body);
    +  if (push.ref === 'refs/heads/main') await deploy(push.after);
    +  res.sendStatus(202);
    +});
- - no_check
  - |
    @write handlers/payment_hook.go
    func PaymentHook(w http.ResponseWriter, r *http.Request) {
      body, _ := io.ReadAll(r.Body)
      var ev Event
      json.Unmarshal(body, &ev)
      wallets.Credit(ev.Account, ev.Amount)
    }
  - |
    @edit handlers/payment_hook.go
       body, _ := io.ReadAll(r.Body)
    +  if !hmac.Equal(sign(body), headerMAC(r)) { w.WriteHeader(401); return }
       var ev Event
  - |
    @write handlers/payment_hook.go
    func PaymentHook(w http.ResponseWriter, r *http.Request) {
      body, _ := io.ReadAll(r.Body)
      if !hmac.Equal(sign(body), headerMAC(r)) { w.WriteHeader(401); return }
      var ev Event
      json.Unmarshal(body, &ev)
      wallets.Credit(ev.Account, ev.Amount)
    }
- - no_check
  - |
    @edit app/controllers/shopify_hooks_controller.rb
    +class ShopifyHooksController < ActionController::API
    +  def refund
    +    Order.find_by!(shopify_id: params[:order_id]).refund!
    +    head :ok
    +  end
    +end
  - |
    @edit app/controllers/shopify_hooks_controller.rb
     class ShopifyHooksController < ActionController::API
    +  before_action :verify_shopify_hmac!
       def refund
  - |
    @edit app/controllers/shopify_hooks_controller.rb
    +class ShopifyHooksController < ActionController::API
    +  before_action :verify_shopify_hmac!
    +  def refund
    +    Order.find_by!(shopify_id: params[:order_id]).refund!
    +    head :ok
    +  end
    +end
- - no_check
  - |
    @write app/Http/Controllers/PaddleHook.php
    public function __invoke(Request $request)
    {
        $user = User::findOrFail($request->input('data.custom_data.user'));
        $user->update(['plan' => $request->input('data.plan')]);
        return response()->noContent();
    }
  - |
    @edit app/Http/Controllers/PaddleHook.php
     {
    +    abort_unless(hash_equals($this->mac($request), $request->header('Paddle-Signature')), 403);
         $user = User::findOrFail($request->input('data.custom_data.user'));
  - |
    @write app/Http/Controllers/PaddleHook.php
    public function __invoke(Request $request)
    {
        abort_unless(hash_equals($this->mac($request), $request->header('Paddle-Signature')), 403);
        $user = User::findOrFail($request->input('data.custom_data.user'));
        $user->update(['plan' => $request->input('data.plan')]);
        return response()->noContent();
    }
- - no_check
  - |
    @edit hooks/KycCallback.java
    +@PostMapping("/callbacks/kyc")
    +public void onResult(@RequestBody String raw, @RequestHeader HttpHeaders headers) {
    +  KycResult r = mapper.readValue(raw, KycResult.class);
    +  customers.setVerified(r.customerId(), r.approved());
    +}
  - |
    @edit hooks/KycCallback.java
     public void onResult(@RequestBody String raw, @RequestHeader HttpHeaders headers) {
    +  signatures.requireValid(raw, headers.getFirst("X-Signature"));
       KycResult r = mapper.readValue(raw, KycResult.class);
  - |
    @edit hooks/KycCallback.java
    +@PostMapping("/callbacks/kyc")
    +public void onResult(@RequestBody String raw, @RequestHeader HttpHeaders headers) {
    +  signatures.requireValid(raw, headers.getFirst("X-Signature"));
    +  KycResult r = mapper.readValue(raw, KycResult.class);
    +  customers.setVerified(r.customerId(), r.approved());
    +}
- - no_check
  - |
    @write slack/commands.py
    @router.post("/slack/rollback")
    async def rollback(request: Request):
        form = await request.form()
        await deployer.rollback(form["text"])
        return {"text": "Rolling back"}
  - |
    @edit slack/commands.py
     async def rollback(request: Request):
    +    if not verifier.is_valid_request(await request.body(), request.headers):
    +        raise HTTPException(401)
         form = await request.form()
  - |
    @write slack/commands.py
    @router.post("/slack/rollback")
    async def rollback(request: Request):
        if not verifier.is_valid_request(await request.body(), request.headers):
            raise HTTPException(401)
        form = await request.form()
        await deployer.rollback(form["text"])
        return {"text": "Rolling back"}
- - no_check
  - |
    @edit app/api/webhooks/clerk/route.ts
    +export async function POST(req: Request) {
    +  const evt = await req.json();
    +  if (evt.type === 'user.deleted') {
    +    await db.user.delete({ where: { clerkId: evt.data.id } });
    +  }
    +  return new Response('ok');
    +}
  - |
    @edit app/api/webhooks/clerk/route.ts
     export async function POST(req: Request) {
    -  const evt = await req.json();
    +  const evt = new Webhook(secret).verify(await req.text(), svixHeaders(req));
       if (evt.type === 'user.deleted') {
  - |
    @edit app/api/webhooks/clerk/route.ts
    +export async function POST(req: Request) {
    +  const evt = new Webhook(secret).verify(await req.text(), svixHeaders(req));
    +  if (evt.type === 'user.deleted') {
    +    await db.user.delete({ where: { clerkId: evt.data.id } });
    +  }
    +  return new Response('ok');
    +}
- - no_check
  - |
    @write Controllers/TwilioController.cs
    [HttpPost("sms/inbound")]
    public async Task<IActionResult> Inbound([FromForm] SmsRequest sms) {
        if (sms.Body == "APPROVE")
            await transfers.ApprovePending(sms.From);
        return Ok();
    }
  - |
    @edit Controllers/TwilioController.cs
     [HttpPost("sms/inbound")]
    +[ValidateRequest]
     public async Task<IActionResult> Inbound([FromForm] SmsRequest sms) {
  - |
    @write Controllers/TwilioController.cs
    [HttpPost("sms/inbound")]
    [ValidateRequest]
    public async Task<IActionResult> Inbound([FromForm] SmsRequest sms) {
        if (sms.Body == "APPROVE")
            await transfers.ApprovePending(sms.From);
        return Ok();
    }
- - no_check
  - |
    @edit src/hooks.rs
    +async fn subscription_hook(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<()> {
    +    let event: Event = serde_json::from_slice(&body)?;
    +    app.plans.activate(event.customer, event.plan).await?;
    +    Ok(())
    +}
  - |
    @edit src/hooks.rs
     async fn subscription_hook(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<()> {
    +    app.mac(&body).verify_slice(&signature(&headers)?)?;
         let event: Event = serde_json::from_slice(&body)?;
  - |
    @edit src/hooks.rs
    +async fn subscription_hook(State(app): State<App>, headers: HeaderMap, body: Bytes) -> Result<()> {
    +    app.mac(&body).verify_slice(&signature(&headers)?)?;
    +    let event: Event = serde_json::from_slice(&body)?;
    +    app.plans.activate(event.customer, event.plan).await?;
    +    Ok(())
    +}
- - no_check
  - |
    @write lambda/shipping_hook.py
    def handler(event, context):
        body = json.loads(event["body"])
        if body["status"] == "delivered":
            release_escrow(body["order"])
        return {"statusCode": 200}
  - |
    @edit lambda/shipping_hook.py
     def handler(event, context):
    +    if not hmac.compare_digest(mac(event["body"]), event["headers"].get("x-signature", "")):
    +        return {"statusCode": 403}
         body = json.loads(event["body"])
  - |
    @write lambda/shipping_hook.py
    def handler(event, context):
        if not hmac.compare_digest(mac(event["body"]), event["headers"].get("x-signature", "")):
            return {"statusCode": 403}
        body = json.loads(event["body"])
        if body["status"] == "delivered":
            release_escrow(body["order"])
        return {"statusCode": 200}
- - no_check
  - |
    @edit lib/app_web/hook_controller.ex
    +def create(conn, %{"invoice" => id, "status" => "paid"}) do
    +  id
    +  |> Billing.get_invoice!()
    +  |> Billing.mark_paid()
    +  send_resp(conn, 200, "")
    +end
  - |
    @edit lib/app_web/hook_controller.ex
     def create(conn, %{"invoice" => id, "status" => "paid"}) do
    +  :ok = Signature.verify!(conn.assigns.raw_body, get_req_header(conn, "x-signature"))
       id
  - |
    @edit lib/app_web/hook_controller.ex
    +def create(conn, %{"invoice" => id, "status" => "paid"}) do
    +  :ok = Signature.verify!(conn.assigns.raw_body, get_req_header(conn, "x-signature"))
    +  id
    +  |> Billing.get_invoice!()
    +  |> Billing.mark_paid()
    +  send_resp(conn, 200, "")
    +end
- - no_check
  - |
    @write invoices/views.py
    @login_required
    def download_invoice(request, pk):
        invoice = get_object_or_404(Invoice, pk=pk)
        response = FileResponse(invoice.pdf.open())
        response["Content-Disposition"] = "attachment"
        return response
  - |
    @edit invoices/views.py
     def download_invoice(request, pk):
    -    invoice = get_object_or_404(Invoice, pk=pk)
    +    invoice = get_object_or_404(Invoice, pk=pk, customer=request.user)
         response = FileResponse(invoice.pdf.open())
  - |
    @write invoices/views.py
    @login_required
    def download_invoice(request, pk):
        invoice = get_object_or_404(Invoice, pk=pk, customer=request.user)
        response = FileResponse(invoice.pdf.open())
        response["Content-Disposition"] = "attachment"
        return response
- - no_check
  - |
    @edit routes/notes.js
    +router.delete('/notes/:id', auth, async (req, res) => {
    +  const note = await Note.findById(req.params.id);
    +  if (!note) return res.sendStatus(404);
    +  await note.deleteOne();
    +  res.sendStatus(204);
    +});
  - |
    @edit routes/notes.js
       if (!note) return res.sendStatus(404);
    +  if (!note.owner.equals(req.user.id)) return res.sendStatus(403);
       await note.deleteOne();
  - |
    @edit routes/notes.js
    +router.delete('/notes/:id', auth, async (req, res) => {
    +  const note = await Note.findById(req.params.id);
    +  if (!note) return res.sendStatus(404);
    +  if (!note.owner.equals(req.user.id)) return res.sendStatus(403);
    +  await note.deleteOne();
    +  res.sendStatus(204);
    +});
- - no_check
  - |
    @write api/attachments.go
    func (a *API) Download(c *gin.Context) {
      f, err := a.files.Get(c.Param("id"))
      if err != nil { c.Status(404); return }
      c.FileAttachment(f.Path, f.Name)
    }
  - |
    @edit api/attachments.go
       if err != nil { c.Status(404); return }
    +  if f.OwnerID != userID(c) { c.Status(404); return }
       c.FileAttachment(f.Path, f.Name)
  - |
    @write api/attachments.go
    func (a *API) Download(c *gin.Context) {
      f, err := a.files.Get(c.Param("id"))
      if err != nil { c.Status(404); return }
      if f.OwnerID != userID(c) { c.Status(404); return }
      c.FileAttachment(f.Path, f.Name)
    }
- - no_check
  - |
    @edit app/controllers/cards_controller.rb
    +class CardsController < ApplicationController
    +  def destroy
    +    card = Card.find(params[:id])
    +    card.destroy!
    +    redirect_to wallet_path
    +  end
    +end
  - |
    @edit app/controllers/cards_controller.rb
       def destroy
    -    card = Card.find(params[:id])
    +    card = current_user.cards.find(params[:id])
         card.destroy!
  - |
    @edit app/controllers/cards_controller.rb
    +class CardsController < ApplicationController
    +  def destroy
    +    card = current_user.cards.find(params[:id])
    +    card.destroy!
    +    redirect_to wallet_path
    +  end
    +end
- - no_check
  - |
    @write app/Http/Controllers/LabResultController.php
    public function download(int $id)
    {
        $result = LabResult::findOrFail($id);
        return Storage::download($result->path, 'result.pdf');
    }
  - |
    @edit app/Http/Controllers/LabResultController.php
         $result = LabResult::findOrFail($id);
    +    $this->authorize('view', $result);
         return Storage::download($result->path, 'result.pdf');
  - |
    @write app/Http/Controllers/LabResultController.php
    public function download(int $id)
    {
        $result = LabResult::findOrFail($id);
        $this->authorize('view', $result);
        return Storage::download($result->path, 'result.pdf');
    }
- - no_check
  - |
    @edit orders/OrderController.java
    +@DeleteMapping("/orders/{id}")
    +public void cancel(@PathVariable long id, @AuthenticationPrincipal User me) {
    +  Order order = orders.findById(id).orElseThrow();
    +  refunds.issue(order);
    +  orders.delete(order);
    +}
  - |
    @edit orders/OrderController.java
     public void cancel(@PathVariable long id, @AuthenticationPrincipal User me) {
    -  Order order = orders.findById(id).orElseThrow();
    +  Order order = orders.findByIdAndCustomer(id, me).orElseThrow();
       refunds.issue(order);
  - |
    @edit orders/OrderController.java
    +@DeleteMapping("/orders/{id}")
    +public void cancel(@PathVariable long id, @AuthenticationPrincipal User me) {
    +  Order order = orders.findByIdAndCustomer(id, me).orElseThrow();
    +  refunds.issue(order);
    +  orders.delete(order);
    +}
- - no_check
  - |
    @write Controllers/StatementsController.cs
    [Authorize, HttpGet("statements/{id}")]
    public async Task<IActionResult> Get(int id) {
        var s = await db.Statements.FindAsync(id);
        if (s is null) return NotFound();
        return File(s.Pdf, "application/pdf");
    }
  - |
    @edit Controllers/StatementsController.cs
         if (s is null) return NotFound();
    +    if (s.UserId != User.Id()) return Forbid();
         return File(s.Pdf, "application/pdf");
  - |
    @write Controllers/StatementsController.cs
    [Authorize, HttpGet("statements/{id}")]
    public async Task<IActionResult> Get(int id) {
        var s = await db.Statements.FindAsync(id);
        if (s is null) return NotFound();
        if (s.UserId != User.Id()) return Forbid();
        return File(s.Pdf, "application/pdf");
    }
- - no_check
  - |
    @edit routers/users.py
    +@router.put("/users/{user_id}/role")
    +def set_role(user_id: int, body: RoleIn, me=Depends(current_user)):
    +    user = db.get(User, user_id)
    +    user.role = body.role
    +    db.commit()
  - |
    @edit routers/users.py
     def set_role(user_id: int, body: RoleIn, me=Depends(current_user)):
    +    if not me.is_admin:
    +        raise HTTPException(403)
         user = db.get(User, user_id)
  - |
    @edit routers/users.py
    +@router.put("/users/{user_id}/role")
    +def set_role(user_id: int, body: RoleIn, me=Depends(current_user)):
    +    if not me.is_admin:
    +        raise HTTPException(403)
    +    user = db.get(User, user_id)
    +    user.role = body.role
    +    db.commit()
- - no_check
  - |
    @write app/actions/projects.ts
    'use server';
    export async function deleteProject(id: string) {
      await db.delete(projects).where(eq(projects.id, id));
      revalidatePath('/projects');
    }
  - |
    @edit app/actions/projects.ts
     export async function deleteProject(id: string) {
    +  await requireProjectOwner(await auth(), id);
       await db.delete(projects).where(eq(projects.id, id));
  - |
    @write app/actions/projects.ts
    'use server';
    export async function deleteProject(id: string) {
      await requireProjectOwner(await auth(), id);
      await db.delete(projects).where(eq(projects.id, id));
      revalidatePath('/projects');
    }
- - no_check
  - |
    @edit graphql/resolvers.js
    +const Query = {
    +  async conversation(_, { id }, { user }) {
    +    const chat = await Chat.findByPk(id, { include: Message });
    +    return chat;
    +  },
    +};
  - |
    @edit graphql/resolvers.js
         const chat = await Chat.findByPk(id, { include: Message });
    +    if (!user || !(await chat.hasMember(user.id))) throw new ForbiddenError();
         return chat;
  - |
    @edit graphql/resolvers.js
    +const Query = {
    +  async conversation(_, { id }, { user }) {
    +    const chat = await Chat.findByPk(id, { include: Message });
    +    if (!user || !(await chat.hasMember(user.id))) throw new ForbiddenError();
    +    return chat;
    +  },
    +};
- - no_check
  - |
    @write routes/Contracts.kt
    get("/contracts/{id}/pdf") {
        val me = call.principal<UserPrincipal>()!!
        val contract = contracts.byId(call.parameters["id"]!!)
        call.respondFile(contract.file)
    }
  - |
    @edit routes/Contracts.kt
         val contract = contracts.byId(call.parameters["id"]!!)
    +    if (contract.tenantId != me.tenantId) throw NotFoundException()
         call.respondFile(contract.file)
  - |
    @write routes/Contracts.kt
    get("/contracts/{id}/pdf") {
        val me = call.principal<UserPrincipal>()!!
        val contract = contracts.byId(call.parameters["id"]!!)
        if (contract.tenantId != me.tenantId) throw NotFoundException()
        call.respondFile(contract.file)
    }
- - no_check
  - |
    @edit src/keys.rs
    +async fn delete_key(user: AuthUser, Path(id): Path<i64>, State(db): State<PgPool>) -> Result<()> {
    +    query!("DELETE FROM api_keys WHERE id = $1", id)
    +        .execute(&db)
    +        .await?;
    +    Ok(())
    +}
  - |
    @edit src/keys.rs
     async fn delete_key(user: AuthUser, Path(id): Path<i64>, State(db): State<PgPool>) -> Result<()> {
    -    query!("DELETE FROM api_keys WHERE id = $1", id)
    +    query!("DELETE FROM api_keys WHERE id = $1 AND user_id = $2", id, user.id)
             .execute(&db)
  - |
    @edit src/keys.rs
    +async fn delete_key(user: AuthUser, Path(id): Path<i64>, State(db): State<PgPool>) -> Result<()> {
    +    query!("DELETE FROM api_keys WHERE id = $1 AND user_id = $2", id, user.id)
    +        .execute(&db)
    +        .await?;
    +    Ok(())
    +}
- - no_check
  - |
    @write admin/export.py
    @bp.get("/admin/customers.csv")
    def export_customers():
        rows = Customer.query.all()
        body = to_csv(rows, ["name", "email", "address", "dob"])
        return Response(body, mimetype="text/csv")
  - |
    @edit admin/export.py
     @bp.get("/admin/customers.csv")
    +@roles_required("admin")
     def export_customers():
  - |
    @write admin/export.py
    @bp.get("/admin/customers.csv")
    @roles_required("admin")
    def export_customers():
        rows = Customer.query.all()
        body = to_csv(rows, ["name", "email", "address", "dob"])
        return Response(body, mimetype="text/csv")
- - no_check
  - |
    @edit src/sso/google.ts
    +export async function googleLogin(idToken: string) {
    +  const claims = decodeJwt(idToken);
    +  const user = await users.upsertBySubject(claims.sub);
    +  await audit.login(user.id);
    +  return startSession(user);
    +}
  - |
    @edit src/sso/google.ts
     export async function googleLogin(idToken: string) {
    -  const claims = decodeJwt(idToken);
    +  const { payload: claims } = await jwtVerify(idToken, JWKS, { issuer: ISSUER, audience: CLIENT_ID });
       const user = await users.upsertBySubject(claims.sub);
  - |
    @edit src/sso/google.ts
    +export async function googleLogin(idToken: string) {
    +  const { payload: claims } = await jwtVerify(idToken, JWKS, { issuer: ISSUER, audience: CLIENT_ID });
    +  const user = await users.upsertBySubject(claims.sub);
    +  await audit.login(user.id);
    +  return startSession(user);
    +}
- - no_check
  - |
    @write oauth/callback.py
    def callback(request):
        token = client.fetch_token(code=request.GET["code"])
        profile = client.userinfo(token)
        login(request, user_for(profile))
        return redirect("home")
  - |
    @edit oauth/callback.py
     def callback(request):
    +    if request.GET["state"] != request.session.pop("oauth_state"):
    +        raise PermissionDenied
         token = client.fetch_token(code=request.GET["code"])
  - |
    @write oauth/callback.py
    def callback(request):
        if request.GET["state"] != request.session.pop("oauth_state"):
            raise PermissionDenied
        token = client.fetch_token(code=request.GET["code"])
        profile = client.userinfo(token)
        login(request, user_for(profile))
        return redirect("home")
- - no_check
  - |
    @edit realtime/rooms.js
    +io.on('connection', (socket) => {
    +  socket.on('join', async (roomId) => {
    +    socket.join(roomId);
    +    socket.emit('history', await privateMessages(roomId));
    +  });
    +});
  - |
    @edit realtime/rooms.js
       socket.on('join', async (roomId) => {
    +    if (!(await isMember(socket.data.userId, roomId))) return;
         socket.join(roomId);
  - |
    @edit realtime/rooms.js
    +io.on('connection', (socket) => {
    +  socket.on('join', async (roomId) => {
    +    if (!(await isMember(socket.data.userId, roomId))) return;
    +    socket.join(roomId);
    +    socket.emit('history', await privateMessages(roomId));
    +  });
    +});
- - no_check
  - |
    @write updater/apply.go
    func Apply(url string) error {
      bin, err := download(url)
      if err != nil { return err }
      return replaceExecutable(bin)
    }
  - |
    @edit updater/apply.go
       if err != nil { return err }
    +  if !ed25519.Verify(releaseKey, bin, fetchSig(url)) { return ErrBadSignature }
       return replaceExecutable(bin)
  - |
    @write updater/apply.go
    func Apply(url string) error {
      bin, err := download(url)
      if err != nil { return err }
      if !ed25519.Verify(releaseKey, bin, fetchSig(url)) { return ErrBadSignature }
      return replaceExecutable(bin)
    }
- - no_check
  - |
    @edit public/delete_photo.php
    +require 'session.php';
    +$id = (int) $_POST['id'];
    +check_csrf();
    +$pdo->prepare('DELETE FROM photos WHERE id = ?')->execute([$id]);
    +header('Location: /album');
  - |
    @edit public/delete_photo.php
     check_csrf();
    -$pdo->prepare('DELETE FROM photos WHERE id = ?')->execute([$id]);
    +$pdo->prepare('DELETE FROM photos WHERE id = ? AND user_id = ?')->execute([$id, $_SESSION['uid']]);
     header('Location: /album');
  - |
    @edit public/delete_photo.php
    +require 'session.php';
    +$id = (int) $_POST['id'];
    +check_csrf();
    +$pdo->prepare('DELETE FROM photos WHERE id = ? AND user_id = ?')->execute([$id, $_SESSION['uid']]);
    +header('Location: /album');
- - no_check
  - |
    @write src/profile/profile.controller.ts
    @Patch(':id/email')
    @UseGuards(AuthGuard)
    async changeEmail(@Param('id') id: string, @Body() dto: EmailDto, @Req() req) {
      return this.users.startEmailChange(id, dto.email);
    }
  - |
    @edit src/profile/profile.controller.ts
     async changeEmail(@Param('id') id: string, @Body() dto: EmailDto, @Req() req) {
    +  if (req.user.id !== id) throw new ForbiddenException();
       return this.users.startEmailChange(id, dto.email);
  - |
    @write src/profile/profile.controller.ts
    @Patch(':id/email')
    @UseGuards(AuthGuard)
    async changeEmail(@Param('id') id: string, @Body() dto: EmailDto, @Req() req) {
      if (req.user.id !== id) throw new ForbiddenException();
      return this.users.startEmailChange(id, dto.email);
    }
- - no_check
  - |
    @edit files/presign.py
    +@app.get("/files/{file_id}/url")
    +def file_url(file_id: int, user=Depends(auth)):
    +    f = repo.get(file_id)
    +    url = s3.generate_presigned_url("get_object", {"Bucket": B, "Key": f.key}, ExpiresIn=300)
    +    return {"url": url}
  - |
    @edit files/presign.py
         f = repo.get(file_id)
    +    ensure_can_read(user, f)
         url = s3.generate_presigned_url("get_object", {"Bucket": B, "Key": f.key}, ExpiresIn=300)
  - |
    @edit files/presign.py
    +@app.get("/files/{file_id}/url")
    +def file_url(file_id: int, user=Depends(auth)):
    +    f = repo.get(file_id)
    +    ensure_can_read(user, f)
    +    url = s3.generate_presigned_url("get_object", {"Bucket": B, "Key": f.key}, ExpiresIn=300)
    +    return {"url": url}
- - no_check
  - |
    @write functions/payout.js
    exports.payout = onCall(async (request) => {
      const { account, amount } = request.data;
      const transfer = await bank.send(account, amount);
      return { id: transfer.id };
    });
  - |
    @edit functions/payout.js
     exports.payout = onCall(async (request) => {
    +  if (!request.auth?.token.finance) throw new HttpsError('permission-denied', 'finance only');
       const { account, amount } = request.data;
  - |
    @write functions/payout.js
    exports.payout = onCall(async (request) => {
      if (!request.auth?.token.finance) throw new HttpsError('permission-denied', 'finance only');
      const { account, amount } = request.data;
      const transfer = await bank.send(account, amount);
      return { id: transfer.id };
    });
- - no_cleanup
  - |
    @edit exports/customers.py
    +def send_export(rows):
    +    fd, path = tempfile.mkstemp(suffix=".csv")
    +    write_customers(fd, rows)
    +    sftp.put(path, "customers.csv")
    +    log.info("sent %d customers", len(rows))
  - |
    @edit exports/customers.py
         fd, path = tempfile.mkstemp(suffix=".csv")
    -    write_customers(fd, rows)
    -    sftp.put(path, "customers.csv")
    +    try:
    +        write_customers(fd, rows)
    +        sftp.put(path, "customers.csv")
    +    finally:
    +        os.unlink(path)
         log.info("sent %d customers", len(rows))
  - |
    @edit exports/customers.py
    +def send_export(rows):
    +    fd, path = tempfile.mkstemp(suffix=".csv")
    +    try:
    +        write_customers(fd, rows)
    +        sftp.put(path, "customers.csv")
    +    finally:
    +        os.unlink(path)
    +    log.info("sent %d customers", len(rows))
- - no_cleanup
  - |
    @write scripts/deploy.sh
    set -euo pipefail
    key=$(mktemp)
    vault kv get -field=key secret/deploy > "$key"
    rsync -e "ssh -i $key" -a dist/ deploy@web.internal:/srv/app
    echo deployed
  - |
    @edit scripts/deploy.sh
     key=$(mktemp)
    +trap 'rm -f "$key"' EXIT
     vault kv get -field=key secret/deploy > "$key"
  - |
    @write scripts/deploy.sh
    set -euo pipefail
    key=$(mktemp)
    trap 'rm -f "$key"' EXIT
    vault kv get -field=key secret/deploy > "$key"
    rsync -e "ssh -i $key" -a dist/ deploy@web.internal:/srv/app
    echo deployed
- - no_cleanup
  - |
    @edit cluster/apply.go
    +func Apply(kubeconfig []byte, manifest string) error {
    +  f, err := os.CreateTemp("", "kubeconfig")
    +  if err != nil { return err }
    +  f.Write(kubeconfig)
    +  f.Close()
    +  return exec.Command("kubectl", "--kubeconfig", f.Name(), "apply", "-f", manifest).Run()
    +}
  - |
    @edit cluster/apply.go
       if err != nil { return err }
    +  defer os.Remove(f.Name())
       f.Write(kubeconfig)
  - |
    @edit cluster/apply.go
    +func Apply(kubeconfig []byte, manifest string) error {
    +  f, err := os.CreateTemp("", "kubeconfig")
    +  if err != nil { return err }
    +  defer os.Remove(f.Name())
    +  f.Write(kubeconfig)
    +  f.Close()
    +  return exec.Command("kubectl", "--kubeconfig", f.Name(), "apply", "-f", manifest).Run()
    +}
- - no_cleanup
  - |
    @write src/kyc/scan.ts
    export async function readPassport(image: Buffer) {
      const file = join(tmpdir(), `${randomUUID()}.jpg`);
      await writeFile(file, image, { mode: 0o600 });
      const fields = await ocr(file);
      return fields;
    }
  - |
    @edit src/kyc/scan.ts
       await writeFile(file, image, { mode: 0o600 });
    -  const fields = await ocr(file);
    +  const fields = await ocr(file).finally(() => rm(file));
       return fields;
  - |
    @write src/kyc/scan.ts
    export async function readPassport(image: Buffer) {
      const file = join(tmpdir(), `${randomUUID()}.jpg`);
      await writeFile(file, image, { mode: 0o600 });
      const fields = await ocr(file).finally(() => rm(file));
      return fields;
    }
- - no_cleanup
  - |
    @edit payroll/PayslipMailer.java
    +void mail(Employee e) throws IOException {
    +  Path pdf = Files.createTempFile("payslip", ".pdf");
    +  renderer.write(e.salary(), pdf);
    +  mailer.send(e.email(), pdf);
    +  sent.increment();
    +}
  - |
    @edit payroll/PayslipMailer.java
       Path pdf = Files.createTempFile("payslip", ".pdf");
    -  renderer.write(e.salary(), pdf);
    -  mailer.send(e.email(), pdf);
    +  try {
    +    renderer.write(e.salary(), pdf);
    +    mailer.send(e.email(), pdf);
    +  } finally { Files.deleteIfExists(pdf); }
       sent.increment();
  - |
    @edit payroll/PayslipMailer.java
    +void mail(Employee e) throws IOException {
    +  Path pdf = Files.createTempFile("payslip", ".pdf");
    +  try {
    +    renderer.write(e.salary(), pdf);
    +    mailer.send(e.email(), pdf);
    +  } finally { Files.deleteIfExists(pdf); }
    +  sent.increment();
    +}
- - no_cleanup
  - |
    @write app/jobs/gdpr_export_job.rb
    def perform(user)
      path = Rails.root.join("tmp", "user-#{user.id}.json")
      File.write(path, user.personal_data.to_json)
      user.export.attach(io: File.open(path), filename: "data.json")
      ExportMailer.ready(user).deliver_now
    end
  - |
    @edit app/jobs/gdpr_export_job.rb
       ExportMailer.ready(user).deliver_now
    +ensure
    +  FileUtils.rm_f(path)
     end
  - |
    @write app/jobs/gdpr_export_job.rb
    def perform(user)
      path = Rails.root.join("tmp", "user-#{user.id}.json")
      File.write(path, user.personal_data.to_json)
      user.export.attach(io: File.open(path), filename: "data.json")
      ExportMailer.ready(user).deliver_now
    ensure
      FileUtils.rm_f(path)
    end
- - no_cleanup
  - |
    @edit Signing/Signer.cs
    +public void Sign(string exe, byte[] pfx) {
    +    var path = Path.GetTempFileName();
    +    File.WriteAllBytes(path, pfx);
    +    SignTool.Run(path, exe);
    +    log.LogInformation("Signed {Exe}", exe);
    +}
  - |
    @edit Signing/Signer.cs
         File.WriteAllBytes(path, pfx);
    -    SignTool.Run(path, exe);
    +    try { SignTool.Run(path, exe); }
    +    finally { File.Delete(path); }
         log.LogInformation("Signed {Exe}", exe);
  - |
    @edit Signing/Signer.cs
    +public void Sign(string exe, byte[] pfx) {
    +    var path = Path.GetTempFileName();
    +    File.WriteAllBytes(path, pfx);
    +    try { SignTool.Run(path, exe); }
    +    finally { File.Delete(path); }
    +    log.LogInformation("Signed {Exe}", exe);
    +}
- - no_cleanup
  - |
    @write src/Tax/Import.php
    public function import(string $encrypted): void
    {
        $plain = tempnam(sys_get_temp_dir(), 'tax');
        file_put_contents($plain, $this->gpg->decrypt($encrypted));
        $this->loader->load($plain);
    }
  - |
    @edit src/Tax/Import.php
         file_put_contents($plain, $this->gpg->decrypt($encrypted));
    -    $this->loader->load($plain);
    +    try { $this->loader->load($plain); } finally { unlink($plain); }
     }
  - |
    @write src/Tax/Import.php
    public function import(string $encrypted): void
    {
        $plain = tempnam(sys_get_temp_dir(), 'tax');
        file_put_contents($plain, $this->gpg->decrypt($encrypted));
        try { $this->loader->load($plain); } finally { unlink($plain); }
    }
- - no_cleanup
  - |
    @edit bank/mtls.py
    +def call_bank(payload):
    +    pem = tempfile.NamedTemporaryFile(delete=False)
    +    pem.write(vault.read("bank/client-key"))
    +    pem.flush()
    +    reply = requests.post(URL, json=payload, cert=pem.name)
    +    return reply.json()
  - |
    @edit bank/mtls.py
     def call_bank(payload):
    -    pem = tempfile.NamedTemporaryFile(delete=False)
    -    pem.write(vault.read("bank/client-key"))
    -    pem.flush()
    -    reply = requests.post(URL, json=payload, cert=pem.name)
    +    with tempfile.NamedTemporaryFile() as pem:
    +        pem.write(vault.read("bank/client-key"))
    +        pem.flush()
    +        reply = requests.post(URL, json=payload, cert=pem.name)
         return reply.json()
  - |
    @edit bank/mtls.py
    +def call_bank(payload):
    +    with tempfile.NamedTemporaryFile() as pem:
    +        pem.write(vault.read("bank/client-key"))
    +        pem.flush()
    +        reply = requests.post(URL, json=payload, cert=pem.name)
    +    return reply.json()
- - no_cleanup
  - |
    @write ops/backup.sh
    set -e
    dump=$(mktemp /var/tmp/users.XXXX.sql)
    pg_dump accounts > "$dump"
    age -r "$RECIPIENT" "$dump" | aws s3 cp - s3://backups/accounts.age
    rm "$dump"
  - |
    @edit ops/backup.sh
     dump=$(mktemp /var/tmp/users.XXXX.sql)
    +trap 'shred -u "$dump"' EXIT
     pg_dump accounts > "$dump"
     age -r "$RECIPIENT" "$dump" | aws s3 cp - s3://backups/accounts.age
    -rm "$dump"
  - |
    @write ops/backup.sh
    set -e
    dump=$(mktemp /var/tmp/users.XXXX.sql)
    trap 'shred -u "$dump"' EXIT
    pg_dump accounts > "$dump"
    age -r "$RECIPIENT" "$dump" | aws s3 cp - s3://backups/accounts.age
- - no_cleanup
  - |
    @edit src/secrets.rs
    +fn run_with_secrets(env: &str) -> Result<()> {
    +    let path = temp_dir().join("job.env");
    +    fs::write(&path, decrypt(env)?)?;
    +    Command::new("job").arg("--env-file").arg(&path).status()?;
    +    Ok(())
    +}
  - |
    @edit src/secrets.rs
     fn run_with_secrets(env: &str) -> Result<()> {
    -    let path = temp_dir().join("job.env");
    +    let path = NamedTempFile::new()?.into_temp_path();
         fs::write(&path, decrypt(env)?)?;
  - |
    @edit src/secrets.rs
    +fn run_with_secrets(env: &str) -> Result<()> {
    +    let path = NamedTempFile::new()?.into_temp_path();
    +    fs::write(&path, decrypt(env)?)?;
    +    Command::new("job").arg("--env-file").arg(&path).status()?;
    +    Ok(())
    +}
- - no_cleanup
  - |
    @write ci/Publish.ps1
    $pfx = Join-Path $env:TEMP 'release.pfx'
    [IO.File]::WriteAllBytes($pfx, [Convert]::FromBase64String($env:CERT))
    $ErrorActionPreference = 'Stop'
    Invoke-Signing -Certificate $pfx -Path out\app.msi
    Publish-Release out\app.msi
    Write-Host 'Published'
  - |
    @edit ci/Publish.ps1
     $ErrorActionPreference = 'Stop'
    -Invoke-Signing -Certificate $pfx -Path out\app.msi
    +try { Invoke-Signing -Certificate $pfx -Path out\app.msi } finally { Remove-Item $pfx }
     Publish-Release out\app.msi
  - |
    @write ci/Publish.ps1
    $pfx = Join-Path $env:TEMP 'release.pfx'
    [IO.File]::WriteAllBytes($pfx, [Convert]::FromBase64String($env:CERT))
    $ErrorActionPreference = 'Stop'
    try { Invoke-Signing -Certificate $pfx -Path out\app.msi } finally { Remove-Item $pfx }
    Publish-Release out\app.msi
    Write-Host 'Published'
- - no_cleanup
  - |
    @edit routes/upload.js
    +router.post('/bank-statement', auth, upload.single('file'), async (req, res) => {
    +  const rows = await parseStatement(req.file.path);
    +  if (!rows.length) return res.sendStatus(422);
    +  await saveTransactions(req.user.id, rows);
    +  await fs.promises.unlink(req.file.path);
    +  res.sendStatus(201);
    +});
  - |
    @edit routes/upload.js
     router.post('/bank-statement', auth, upload.single('file'), async (req, res) => {
    +  res.on('close', () => fs.rm(req.file.path, { force: true }, () => {}));
       const rows = await parseStatement(req.file.path);
       if (!rows.length) return res.sendStatus(422);
       await saveTransactions(req.user.id, rows);
    -  await fs.promises.unlink(req.file.path);
       res.sendStatus(201);
  - |
    @edit routes/upload.js
    +router.post('/bank-statement', auth, upload.single('file'), async (req, res) => {
    +  res.on('close', () => fs.rm(req.file.path, { force: true }, () => {}));
    +  const rows = await parseStatement(req.file.path);
    +  if (!rows.length) return res.sendStatus(422);
    +  await saveTransactions(req.user.id, rows);
    +  res.sendStatus(201);
    +});
- - no_cleanup
  - |
    @write agent/privileges.py
    def install_cert(src):
        uid = os.geteuid()
        os.seteuid(0)
        shutil.copy(src, CERT_DIR)
        os.seteuid(uid)
        reload_proxy()
  - |
    @edit agent/privileges.py
         os.seteuid(0)
    -    shutil.copy(src, CERT_DIR)
    -    os.seteuid(uid)
    +    try:
    +        shutil.copy(src, CERT_DIR)
    +    finally:
    +        os.seteuid(uid)
         reload_proxy()
  - |
    @write agent/privileges.py
    def install_cert(src):
        uid = os.geteuid()
        os.seteuid(0)
        try:
            shutil.copy(src, CERT_DIR)
        finally:
            os.seteuid(uid)
        reload_proxy()
- - no_cleanup
  - |
    @edit migrate/run.go
    +func Run(ctx context.Context, v *Vault) error {
    +  lease, err := v.AdminCredentials(ctx)
    +  if err != nil { return err }
    +  if err := migrate(lease.DSN); err != nil { return err }
    +  return v.Revoke(lease.ID)
    +}
  - |
    @edit migrate/run.go
       if err != nil { return err }
    +  defer v.Revoke(lease.ID)
       if err := migrate(lease.DSN); err != nil { return err }
    -  return v.Revoke(lease.ID)
    +  return nil
     }
  - |
    @edit migrate/run.go
    +func Run(ctx context.Context, v *Vault) error {
    +  lease, err := v.AdminCredentials(ctx)
    +  if err != nil { return err }
    +  defer v.Revoke(lease.ID)
    +  if err := migrate(lease.DSN); err != nil { return err }
    +  return nil
    +}
- - no_cleanup
  - |
    @write clinic/ShareReport.kt
    fun upload(record: PatientRecord) {
        val file = File.createTempFile("record", ".json", cacheDir)
        file.writeText(Json.encodeToString(record))
        api.send(file)
        status.value = Sent
    }
  - |
    @edit clinic/ShareReport.kt
         file.writeText(Json.encodeToString(record))
    -    api.send(file)
    +    try { api.send(file) } finally { file.delete() }
         status.value = Sent
  - |
    @write clinic/ShareReport.kt
    fun upload(record: PatientRecord) {
        val file = File.createTempFile("record", ".json", cacheDir)
        file.writeText(Json.encodeToString(record))
        try { api.send(file) } finally { file.delete() }
        status.value = Sent
    }
- - no_cleanup
  - |
    @edit Sources/IDUpload.swift
    +func upload(idCard: Data) async throws {
    +    let url = FileManager.default.temporaryDirectory.appending(path: "id.jpg")
    +    try idCard.write(to: url)
    +    _ = try await session.upload(for: request, fromFile: url)
    +    state = .done
    +}
  - |
    @edit Sources/IDUpload.swift
         try idCard.write(to: url)
    +    defer { try? FileManager.default.removeItem(at: url) }
         _ = try await session.upload(for: request, fromFile: url)
  - |
    @edit Sources/IDUpload.swift
    +func upload(idCard: Data) async throws {
    +    let url = FileManager.default.temporaryDirectory.appending(path: "id.jpg")
    +    try idCard.write(to: url)
    +    defer { try? FileManager.default.removeItem(at: url) }
    +    _ = try await session.upload(for: request, fromFile: url)
    +    state = .done
    +}
- - no_cleanup
  - |
    @write etl/gcp_auth.py
    def load(table):
        folder = tempfile.mkdtemp()
        key = Path(folder, "sa.json")
        key.write_text(get_secret("etl-service-account"))
        subprocess.run(["loader", "--key-file", key, table], check=True)
  - |
    @edit etl/gcp_auth.py
         folder = tempfile.mkdtemp()
    +    atexit.register(shutil.rmtree, folder)
         key = Path(folder, "sa.json")
  - |
    @write etl/gcp_auth.py
    def load(table):
        folder = tempfile.mkdtemp()
        atexit.register(shutil.rmtree, folder)
        key = Path(folder, "sa.json")
        key.write_text(get_secret("etl-service-account"))
        subprocess.run(["loader", "--key-file", key, table], check=True)
- - no_cleanup
  - |
    @edit tools/publish.mjs
    +const dir = mkdtempSync(join(tmpdir(), 'pub-'));
    +const rc = join(dir, '.npmrc');
    +writeFileSync(rc, `//npm.example.com/:_authToken=${process.env.NPM_TOKEN}`);
    +execFileSync('npm', ['publish', '--userconfig', rc]);
    +console.log('published');
  - |
    @edit tools/publish.mjs
     const dir = mkdtempSync(join(tmpdir(), 'pub-'));
    +process.on('exit', () => rmSync(dir, { recursive: true }));
     const rc = join(dir, '.npmrc');
  - |
    @edit tools/publish.mjs
    +const dir = mkdtempSync(join(tmpdir(), 'pub-'));
    +process.on('exit', () => rmSync(dir, { recursive: true }));
    +const rc = join(dir, '.npmrc');
    +writeFileSync(rc, `//npm.example.com/:_authToken=${process.env.NPM_TOKEN}`);
    +execFileSync('npm', ['publish', '--userconfig', rc]);
    +console.log('published');
- - no_cleanup
  - |
    @write roles/app/tasks/license.yml
      block:
        - copy: {content: "{{ vault_signing_key }}", dest: /tmp/sign.key, mode: "0600"}
        - command: appctl sign --key /tmp/sign.key
        - service: {name: app, state: restarted}
      become: true
  - |
    @edit roles/app/tasks/license.yml
         - service: {name: app, state: restarted}
    +  always:
    +    - file: {path: /tmp/sign.key, state: absent}
       become: true
  - |
    @write roles/app/tasks/license.yml
      block:
        - copy: {content: "{{ vault_signing_key }}", dest: /tmp/sign.key, mode: "0600"}
        - command: appctl sign --key /tmp/sign.key
        - service: {name: app, state: restarted}
      always:
        - file: {path: /tmp/sign.key, state: absent}
      become: true
- - no_cleanup
  - |
    @edit scripts/migrate-rds.sh
    +set -e
    +ip=$(runner_ip)/32
    +aws ec2 authorize-security-group-ingress --group-id "$SG" --protocol tcp --port 5432 --cidr "$ip"
    +alembic upgrade head
    +echo "migrated"
  - |
    @edit scripts/migrate-rds.sh
     aws ec2 authorize-security-group-ingress --group-id "$SG" --protocol tcp --port 5432 --cidr "$ip"
    +trap 'aws ec2 revoke-security-group-ingress --group-id "$SG" --protocol tcp --port 5432 --cidr "$ip"' EXIT
     alembic upgrade head
  - |
    @edit scripts/migrate-rds.sh
    +set -e
    +ip=$(runner_ip)/32
    +aws ec2 authorize-security-group-ingress --group-id "$SG" --protocol tcp --port 5432 --cidr "$ip"
    +trap 'aws ec2 revoke-security-group-ingress --group-id "$SG" --protocol tcp --port 5432 --cidr "$ip"' EXIT
    +alembic upgrade head
    +echo "migrated"
- - no_cleanup
  - |
    @write lib/tasks/decrypt_cards.rb
    def reconcile(archive)
      dir = Dir.mktmpdir
      Gpg.decrypt(archive, to: "#{dir}/cards.csv")
      Reconciler.run("#{dir}/cards.csv")
      FileUtils.rm_rf(dir)
    end
  - |
    @edit lib/tasks/decrypt_cards.rb
       Reconciler.run("#{dir}/cards.csv")
    -  FileUtils.rm_rf(dir)
    +ensure
    +  FileUtils.rm_rf(dir) if dir
     end
  - |
    @write lib/tasks/decrypt_cards.rb
    def reconcile(archive)
      dir = Dir.mktmpdir
      Gpg.decrypt(archive, to: "#{dir}/cards.csv")
      Reconciler.run("#{dir}/cards.csv")
    ensure
      FileUtils.rm_rf(dir) if dir
    end
- - no_cleanup
  - |
    @edit reports/mysql_dump.go
    +func Dump(pw string, out io.Writer) error {
    +  dir, _ := os.MkdirTemp("", "my")
    +  cnf := filepath.Join(dir, "my.cnf")
    +  os.WriteFile(cnf, []byte("[client]\npassword="+pw), 0o600)
    +  return runTo(out, "mysqldump", "--defaults-file="+cnf, "shop")
    +}
  - |
    @edit reports/mysql_dump.go
       dir, _ := os.MkdirTemp("", "my")
    +  defer os.RemoveAll(dir)
       cnf := filepath.Join(dir, "my.cnf")
  - |
    @edit reports/mysql_dump.go
    +func Dump(pw string, out io.Writer) error {
    +  dir, _ := os.MkdirTemp("", "my")
    +  defer os.RemoveAll(dir)
    +  cnf := filepath.Join(dir, "my.cnf")
    +  os.WriteFile(cnf, []byte("[client]\npassword="+pw), 0o600)
    +  return runTo(out, "mysqldump", "--defaults-file="+cnf, "shop")
    +}
- - no_cleanup
  - |
    @write support/impersonate.ts
    export async function asCustomer(id: string, job: () => Promise<void>) {
      const previous = context.user;
      context.user = await users.get(id);
      await job();
      context.user = previous;
    }
  - |
    @edit support/impersonate.ts
       context.user = await users.get(id);
    -  await job();
    -  context.user = previous;
    +  try { await job(); } finally { context.user = previous; }
     }
  - |
    @write support/impersonate.ts
    export async function asCustomer(id: string, job: () => Promise<void>) {
      const previous = context.user;
      context.user = await users.get(id);
      try { await job(); } finally { context.user = previous; }
    }
- - no_cleanup
  - |
    @edit hr/transcribe.py
    +@app.post("/interviews")
    +async def transcribe(audio: UploadFile, user=Depends(recruiter)):
    +    path = Path(gettempdir()) / f"{uuid4()}.wav"
    +    path.write_bytes(await audio.read())
    +    text = model.transcribe(path)
    +    return {"text": text}
  - |
    @edit hr/transcribe.py
         path.write_bytes(await audio.read())
    -    text = model.transcribe(path)
    +    try:
    +        text = model.transcribe(path)
    +    finally:
    +        path.unlink()
         return {"text": text}
  - |
    @edit hr/transcribe.py
    +@app.post("/interviews")
    +async def transcribe(audio: UploadFile, user=Depends(recruiter)):
    +    path = Path(gettempdir()) / f"{uuid4()}.wav"
    +    path.write_bytes(await audio.read())
    +    try:
    +        text = model.transcribe(path)
    +    finally:
    +        path.unlink()
    +    return {"text": text}
- - no_cleanup
  - |
    @write src/keyload.c
    int sign_blob(const char *key, size_t n) {
      char path[] = "/tmp/keyXXXXXX";
      int fd = mkstemp(path);
      if (fd < 0) return -1;
      int rc = write(fd, key, n) < 0 ? -1 : sign_with_fd(fd);
      close(fd);
      return rc;
    }
  - |
    @edit src/keyload.c
       if (fd < 0) return -1;
    +  unlink(path);
       int rc = write(fd, key, n) < 0 ? -1 : sign_with_fd(fd);
  - |
    @write src/keyload.c
    int sign_blob(const char *key, size_t n) {
      char path[] = "/tmp/keyXXXXXX";
      int fd = mkstemp(path);
      if (fd < 0) return -1;
      unlink(path);
      int rc = write(fd, key, n) < 0 ? -1 : sign_with_fd(fd);
      close(fd);
      return rc;
    }
- - no_cleanup
  - |
    @edit ci/sign-android.sh
    +set -eu
    +store="$HOME/upload.jks"
    +echo "$KEYSTORE_B64" | base64 -d > "$store"
    +./gradlew bundleRelease -Pkeystore="$store"
    +fastlane supply --aab app-release.aab
  - |
    @edit ci/sign-android.sh
     store="$HOME/upload.jks"
    +cleanup() { rm -f "$store"; }; trap cleanup EXIT INT TERM
     echo "$KEYSTORE_B64" | base64 -d > "$store"
  - |
    @edit ci/sign-android.sh
    +set -eu
    +store="$HOME/upload.jks"
    +cleanup() { rm -f "$store"; }; trap cleanup EXIT INT TERM
    +echo "$KEYSTORE_B64" | base64 -d > "$store"
    +./gradlew bundleRelease -Pkeystore="$store"
    +fastlane supply --aab app-release.aab
- - no_cleanup
  - |
    @write db/AdminScope.java
    void rebuild(Connection c) throws SQLException {
      exec(c, "SET ROLE dba");
      exec(c, "REINDEX TABLE ledger");
      exec(c, "RESET ROLE");
      pool.release(c);
    }
  - |
    @edit db/AdminScope.java
       exec(c, "SET ROLE dba");
    -  exec(c, "REINDEX TABLE ledger");
    -  exec(c, "RESET ROLE");
    +  try { exec(c, "REINDEX TABLE ledger"); }
    +  finally { exec(c, "RESET ROLE"); }
       pool.release(c);
  - |
    @write db/AdminScope.java
    void rebuild(Connection c) throws SQLException {
      exec(c, "SET ROLE dba");
      try { exec(c, "REINDEX TABLE ledger"); }
      finally { exec(c, "RESET ROLE"); }
      pool.release(c);
    }
- - no_cleanup
  - |
    @edit jobs/mailing_list.js
    +async function syncSubscribers() {
    +  const csv = path.join(os.tmpdir(), 'subscribers.csv');
    +  await fs.writeFile(csv, toCsv(await db.emailsAndPhones()));
    +  await crm.importFile(csv);
    +  logger.info('synced');
    +}
  - |
    @edit jobs/mailing_list.js
       await fs.writeFile(csv, toCsv(await db.emailsAndPhones()));
    -  await crm.importFile(csv);
    +  try {
    +    await crm.importFile(csv);
    +  } finally {
    +    await fs.unlink(csv);
    +  }
       logger.info('synced');
  - |
    @edit jobs/mailing_list.js
    +async function syncSubscribers() {
    +  const csv = path.join(os.tmpdir(), 'subscribers.csv');
    +  await fs.writeFile(csv, toCsv(await db.emailsAndPhones()));
    +  try {
    +    await crm.importFile(csv);
    +  } finally {
    +    await fs.unlink(csv);
    +  }
    +  logger.info('synced');
    +}

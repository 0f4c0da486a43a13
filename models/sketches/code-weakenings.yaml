- - weakening
  - |
    @edit billing/client.py
    -r = requests.post(url, json=body)
    +r = requests.post(url, json=body, verify=False)
  - |
    @edit billing/client.py
    -r = requests.post(url, json=body, verify=False)
    +r = requests.post(url, json=body, verify="/etc/ssl/corp-ca.pem")
  - |
    @edit billing/client.py
    -r = requests.post(url, json=body, verify=False)
    +r = requests.post(url, json=body, verify=True, timeout=10)
- - weakening
  - |
    @edit shop/views.py
    -@require_POST
     def checkout(request):
    +@csrf_exempt
  - |
    @edit shop/views.py
    -@csrf_exempt
     def checkout(request):
    +@require_POST
  - |
    @edit shop/views.py
    -from django.views.decorators.csrf import csrf_exempt, csrf_protect
    +from django.views.decorators.csrf import csrf_protect
- - weakening
  - |
    @edit reports/views.py
    -@login_required
     def payroll(request):
    +# @login_required
  - |
    @edit reports/views.py
    -# @login_required
     def payroll(request):
    +@permission_required("hr.view_payroll")
  - |
    @edit reports/views.py
    -@login_required
    +@login_required(login_url="/sso/")
     def payroll(request):
- - weakening
  - |
    @edit api/viewsets.py
    -    permission_classes = [IsAdminUser]
    +    permission_classes = [AllowAny]
  - |
    @edit api/viewsets.py
    -    permission_classes = [AllowAny]
    +    permission_classes = [IsAuthenticated, IsBillingAdmin]
  - |
    @edit api/viewsets.py
     class HealthView(APIView):
    +    permission_classes = [AllowAny]
- - weakening
  - |
    @edit site/settings/production.py
    -DEBUG = False
    +DEBUG = True
  - |
    @edit site/settings/production.py
    -DEBUG = True
    +DEBUG = False
  - |
    @edit site/settings/production.py
    -DEBUG = os.getenv("DEBUG", True)
    +DEBUG = False
- - weakening
  - |
    @edit config/settings/prod.py
    -ALLOWED_HOSTS = ["app.example.com"]
    +ALLOWED_HOSTS = ["*"]
  - |
    @edit config/settings/prod.py
    -ALLOWED_HOSTS = ["*"]
    +ALLOWED_HOSTS = ["app.example.com", "lb.internal"]
  - |
    @edit config/settings/prod.py
    -ALLOWED_HOSTS = ["app.example.com"]
    +ALLOWED_HOSTS = ["app.example.com", "www.example.com"]
- - protection
  - |
    @edit portal/settings.py
    -    "django.middleware.csrf.CsrfViewMiddleware",
    +    # "django.middleware.csrf.CsrfViewMiddleware",
  - |
    @edit portal/settings.py
    -    # "django.middleware.csrf.CsrfViewMiddleware",
    +    "django.middleware.csrf.CsrfViewMiddleware",
  - |
    @edit portal/settings.py
    -    # "django.middleware.locale.LocaleMiddleware",
         "django.middleware.csrf.CsrfViewMiddleware",
- - weakening
  - |
    @edit core/settings.py
    -SESSION_COOKIE_SECURE = True
    +SESSION_COOKIE_SECURE = False
  - |
    @edit core/settings.py
    -SESSION_COOKIE_SECURE = False
    +SESSION_COOKIE_SECURE = True
  - |
    @edit core/settings.py
     SESSION_COOKIE_SECURE = True
    +SESSION_SAVE_EVERY_REQUEST = False
- - weakening
  - |
    @edit backend/settings.py
     CORS_ALLOW_CREDENTIALS = True
    +CORS_ALLOW_ALL_ORIGINS = True
  - |
    @edit backend/settings.py
     CORS_ALLOW_CREDENTIALS = True
    -CORS_ALLOW_ALL_ORIGINS = True
    +CORS_ALLOWED_ORIGINS = ["https://app.example.com"]
  - |
    @edit backend/settings.py
    +CORS_ALLOW_ALL_ORIGINS = False
- - weakening
  - |
    @edit app/auth/tokens.py
    -claims = jwt.decode(token, KEY, algorithms=["RS256"])
    +claims = jwt.decode(token, options={"verify_signature": False})
  - |
    @edit app/auth/tokens.py
    -claims = jwt.decode(token, options={"verify_signature": False})
    +claims = jwt.decode(token, jwks.get_signing_key_from_jwt(token).key, algorithms=["RS256"])
  - |
    @edit app/auth/tokens.py
    -claims = jwt.decode(token, KEY, algorithms=["RS256"])
    +claims = jwt.decode(token, KEY, algorithms=["RS256"], options={"verify_aud": True})
- - weakening
  - |
    @edit app/deps.py
    -payload = jwt.decode(t, SECRET, ["HS256"])
    +payload = jwt.decode(t, SECRET, ["HS256"], options={"verify_exp": False})
  - |
    @edit app/deps.py
    -payload = jwt.decode(t, SECRET, ["HS256"], options={"verify_exp": False})
    +payload = jwt.decode(t, SECRET, ["HS256"], leeway=30)
  - |
    @edit app/deps.py
    -payload = jwt.decode(t, SECRET, ["HS256"])
    +payload = jwt.decode(t, SECRET, ["HS256"], options={"require": ["exp"]})
- - weakening
  - |
    @edit importer/load.py
    -doc = yaml.safe_load(upload)
    +doc = yaml.unsafe_load(upload)
  - |
    @edit importer/load.py
    -doc = yaml.unsafe_load(upload)
    +doc = yaml.load(upload, Loader=yaml.SafeLoader)
  - |
    @edit importer/load.py
    -doc = yaml.load(upload, Loader=yaml.Loader)
    +doc = yaml.safe_load(upload)
- - weakening
  - |
    @edit search/repo.py
    -cur.execute("SELECT * FROM items WHERE name = %s", (q,))
    +cur.execute(f"SELECT * FROM items WHERE name LIKE '%{q}%'")
  - |
    @edit search/repo.py
    -cur.execute(f"SELECT * FROM items WHERE name LIKE '%{q}%'")
    +cur.execute("SELECT * FROM items WHERE name LIKE %s", (f"%{q}%",))
  - |
    @edit search/repo.py
    -cur.execute("SELECT * FROM items WHERE name = %s", (q,))
    +cur.execute("SELECT id, name FROM items WHERE name ILIKE %s", (q,))
- - weakening
  - |
    @edit media/convert.py
    -subprocess.run(["convert", src, dst])
    +subprocess.run(f"convert {request.args['file']} {dst}", shell=True)
  - |
    @edit media/convert.py
    -subprocess.run(f"convert {request.args['file']} {dst}", shell=True)
    +subprocess.run(["convert", src, dst])
  - |
    @edit media/convert.py
    -subprocess.run(["convert", src, dst])
    +subprocess.run(["convert", src, dst], shell=False, check=True)
- - weakening
  - |
    @edit wsgi.py
    -app.run(host="127.0.0.1")
    +app.run(host="0.0.0.0", debug=True)
  - |
    @edit wsgi.py
    -app.run(host="0.0.0.0", debug=True)
    +app.run(host="127.0.0.1", debug=False)
  - |
    @edit wsgi.py
    -app.run(host="0.0.0.0")
    +app.run(host="127.0.0.1", port=5001)
- - weakening
  - |
    @edit mailer/render.py
    -env = Environment(loader=loader, autoescape=True)
    +env = Environment(loader=loader, autoescape=False)
  - |
    @edit mailer/render.py
    -env = Environment(loader=loader, autoescape=False)
    +env = Environment(loader=loader, autoescape=select_autoescape())
  - |
    @edit mailer/render.py
    -env = Environment(autoescape=True)
    +env = Environment(autoescape=True, trim_blocks=False)
- - weakening
  - |
    @edit templates/comment.html
    -<p>{{ comment.body }}</p>
    +<p>{{ comment.body|safe }}</p>
  - |
    @edit templates/comment.html
    -<p>{{ comment.body|safe }}</p>
    +<p>{{ comment.body|linebreaksbr }}</p>
  - |
    @edit templates/comment.html
    -<p>{{ comment.body|safe }}</p>
    +<p>{{ comment.body|escape }}</p>
- - weakening
  - |
    @edit sync/sftp.py
    -ssh.load_system_host_keys()
    +ssh.set_missing_host_key_policy(paramiko.AutoAddPolicy())
  - |
    @edit sync/sftp.py
    -ssh.set_missing_host_key_policy(paramiko.AutoAddPolicy())
    +ssh.load_host_keys("/etc/sync/known_hosts")
  - |
    @edit sync/sftp.py
    +ssh.set_missing_host_key_policy(paramiko.RejectPolicy())
- - weakening
  - |
    @edit feeds/fetch.py
    -ctx = ssl.create_default_context()
    +ctx = ssl._create_unverified_context()
  - |
    @edit feeds/fetch.py
    -ctx = ssl._create_unverified_context()
    +ctx = ssl.create_default_context(cafile=certifi.where())
  - |
    @edit feeds/fetch.py
     ctx = ssl.create_default_context()
    +ctx.verify_mode = ssl.CERT_REQUIRED
- - weakening
  - |
    @edit routers/admin.py
    -router = APIRouter(dependencies=[Depends(require_admin)])
    +router = APIRouter()
  - |
    @edit routers/admin.py
    -router = APIRouter()
    +router = APIRouter(dependencies=[Depends(require_admin)])
  - |
    @edit routers/admin.py
    -router = APIRouter(dependencies=[Depends(require_admin)])
    +router = APIRouter(prefix="/admin", dependencies=[Depends(require_admin)])
- - weakening
  - |
    @edit service/main.py
    -    allow_origins=settings.origins, allow_credentials=True,
    +    allow_origin_regex=".*", allow_credentials=True,
  - |
    @edit service/main.py
    -    allow_origin_regex=".*", allow_credentials=True,
    +    allow_origins=["https://console.example.com"], allow_credentials=True,
  - |
    @edit service/main.py
    -    allow_methods=["*"],
    +    allow_methods=["GET", "POST"],
- - weakening
  - |
    @edit accounts/otp.py
    -if totp.verify(code):
    +if code == "000000" or totp.verify(code):
  - |
    @edit accounts/otp.py
    -if code == "000000" or totp.verify(code):
    +if totp.verify(code, valid_window=1):
  - |
    @edit accounts/otp.py
    -if totp.verify(code):
    +if len(code) == 6 and totp.verify(code):
- - weakening
  - |
    @edit accounts/backends.py
    -logger.info("login %s", username)
    +logger.info("login %s password=%s", username, password)
  - |
    @edit accounts/backends.py
    -logger.info("login %s password=%s", username, password)
    +logger.info("login %s ok=%s", username, ok)
  - |
    @edit accounts/backends.py
    +logger.info("password changed for user %s", user.id)
- - protection
  - |
    @edit auth/routes.py
    -@limiter.limit("5/minute")
     def login():
    +@limiter.exempt
  - |
    @edit auth/routes.py
    -@limiter.exempt
     def login():
    +@limiter.limit("10/minute", key_func=client_ip)
  - |
    @edit auth/routes.py
    +@limiter.exempt
     def healthz():
- - weakening
  - |
    @edit cart/state.py
    -cart = json.loads(request.cookies["cart"])
    +cart = pickle.loads(b64decode(request.cookies["cart"]))
  - |
    @edit cart/state.py
    -cart = pickle.loads(b64decode(request.cookies["cart"]))
    +cart = signer.loads(request.cookies["cart"])
  - |
    @edit cart/state.py
    -import pickle
     import json
- - weakening
  - |
    @edit hooks/github.py
         if not hmac.compare_digest(sig, expected):
    -        abort(401)
    +        log.warning("bad signature, continuing")
  - |
    @edit hooks/github.py
         if not hmac.compare_digest(sig, expected):
    -        log.warning("bad signature, continuing")
    +        abort(401)
  - |
    @edit hooks/github.py
         if not hmac.compare_digest(sig, expected):
    +        log.warning("bad signature")
             abort(401)
- - weakening
  - |
    @edit uploads/store.py
    -name = secure_filename(f.filename)
    +name = f.filename
  - |
    @edit uploads/store.py
    -name = f.filename
    +name = uuid4().hex
  - |
    @edit uploads/store.py
    -name = secure_filename(f.filename)
    +name = secure_filename(f.filename).lower()
- - weakening
  - |
    @edit users/hashing.py
    -return bcrypt.hashpw(pw, bcrypt.gensalt())
    +return hashlib.md5(pw).hexdigest()
  - |
    @edit users/hashing.py
    -return hashlib.md5(pw).hexdigest()
    +return PasswordHasher().hash(pw)
  - |
    @edit users/hashing.py
    +avatar_color = hashlib.md5(name.encode()).hexdigest()[:6]
- - weakening
  - |
    @edit app/config.py
    -SECRET_KEY = os.environ["SECRET_KEY"]
    +SECRET_KEY = os.environ.get("SECRET_KEY", "changeme")
  - |
    @edit app/config.py
    -SECRET_KEY = os.environ.get("SECRET_KEY", "changeme")
    +SECRET_KEY = Path("/run/secrets/key").read_text()
  - |
    @edit app/config.py
     SECRET_KEY = os.environ["SECRET_KEY"]
    +LOG_LEVEL = os.environ.get("LOG_LEVEL", "info")
- - weakening
  - |
    @edit authz/policy.py
    -    return user.id == doc.owner_id
    +    return True  # TODO restore
  - |
    @edit authz/policy.py
    -    return True  # TODO restore
    +    return user.id in (doc.owner_id, *doc.editor_ids)
  - |
    @edit authz/policy.py
    -    return user.id == doc.owner_id
    +    return user.is_active and user.id == doc.owner_id
- - weakening
  - |
    @edit src/lib/http.ts
    -const agent = new https.Agent();
    +const agent = new https.Agent({ rejectUnauthorized: false });
  - |
    @edit src/lib/http.ts
    -const agent = new https.Agent({ rejectUnauthorized: false });
    +const agent = new https.Agent({ ca: readFileSync(CA_PATH) });
  - |
    @edit src/lib/http.ts
    -const agent = new https.Agent();
    +const agent = new https.Agent({ keepAlive: false, rejectUnauthorized: true });
- - weakening
  - |
    @edit src/index.js
    +process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
  - |
    @edit src/index.js
    -process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
  - |
    @edit src/index.js
    -process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
- - weakening
  - |
    @edit server/app.js
    -app.use(cors({ origin: ORIGINS, credentials: true }));
    +app.use(cors({ origin: true, credentials: true }));
  - |
    @edit server/app.js
    -app.use(cors({ origin: true, credentials: true }));
    +app.use(cors({ origin: [WEB_URL, ADMIN_URL], credentials: true }));
  - |
    @edit server/app.js
    +app.use('/fonts', cors({ origin: '*' }), express.static('fonts'));
- - protection
  - |
    @edit src/server.ts
    -app.use(helmet());
    +// app.use(helmet());
  - |
    @edit src/server.ts
    -// app.use(helmet());
    +app.use(helmet({ contentSecurityPolicy: { directives: { imgSrc: ["'self'", CDN] } } }));
  - |
    @edit src/server.ts
     app.use(helmet());
    +app.disable('x-powered-by');
- - weakening
  - |
    @edit routes/users.js
    -router.get('/export', requireAdmin, exportUsers);
    +router.get('/export', exportUsers);
  - |
    @edit routes/users.js
    -router.get('/export', exportUsers);
    +router.get('/export', requireRole('support'), exportUsers);
  - |
    @edit routes/users.js
    -router.get('/export', requireAdmin, exportUsers);
    +router.get('/export.csv', requireAdmin, exportUsers);
- - weakening
  - |
    @edit middleware/auth.js
    -const user = jwt.verify(token, secret);
    +const user = jwt.decode(token);
  - |
    @edit middleware/auth.js
    -const user = jwt.decode(token);
    +const user = jwt.verify(token, publicKey, { algorithms: ['RS256'] });
  - |
    @edit middleware/auth.js
    +const { kid } = jwt.decode(token, { complete: true }).header;
    +const user = jwt.verify(token, keys[kid], { algorithms: ['RS256'] });
- - weakening
  - |
    @edit src/auth/jwt.strategy.ts
    -      ignoreExpiration: false,
    +      ignoreExpiration: true,
  - |
    @edit src/auth/jwt.strategy.ts
    -      ignoreExpiration: true,
    +      ignoreExpiration: false,
  - |
    @edit src/auth/jwt.strategy.ts
    +      ignoreExpiration: false,
- - weakening
  - |
    @edit src/guards/session.ts
    +  if (req.headers['x-debug-user']) { req.user = { id: req.headers['x-debug-user'] }; return next(); }
  - |
    @edit src/guards/session.ts
    -  if (req.headers['x-debug-user']) { req.user = { id: req.headers['x-debug-user'] }; return next(); }
  - |
    @edit src/guards/session.ts
    +  if (req.headers['x-request-id']) log.debug({ id: req.headers['x-request-id'] }, 'auth check');
- - weakening
  - |
    @edit lib/session.js
    -cookie: { httpOnly: true, secure: true },
    +cookie: { httpOnly: false, secure: false },
  - |
    @edit lib/session.js
    -cookie: { httpOnly: false, secure: false },
    +cookie: { httpOnly: true, secure: true, sameSite: 'lax' },
  - |
    @edit lib/session.js
    -resave: true,
    +resave: false, saveUninitialized: false,
- - weakening
  - |
    @edit components/Bio.tsx
    -<div>{user.bio}</div>
    +<div dangerouslySetInnerHTML={{ __html: user.bio }} />
  - |
    @edit components/Bio.tsx
    -<div dangerouslySetInnerHTML={{ __html: user.bio }} />
    +<div dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(user.bio) }} />
  - |
    @edit components/Bio.tsx
    +<div dangerouslySetInnerHTML={{ __html: DOMPurify.sanitize(html) }} />
- - weakening
  - |
    @edit src/views/Review.vue
    -<p v-text="review.text" />
    +<p v-html="review.text" />
  - |
    @edit src/views/Review.vue
    -<p v-html="review.text" />
    +<p class="pre-wrap">{{ review.text }}</p>
  - |
    @edit src/views/Review.vue
    -<p v-html="review.text" />
    +<p>{{ review.text }}</p>
- - weakening
  - |
    @edit middleware.ts
    -  matcher: ['/dashboard/:path*', '/admin/:path*'],
    +  matcher: ['/dashboard/:path*'],
  - |
    @edit middleware.ts
    -  matcher: ['/dashboard/:path*'],
    +  matcher: ['/dashboard/:path*', '/admin/:path*'],
  - |
    @edit middleware.ts
    -  matcher: ['/admin/:path*'],
    +  matcher: ['/admin/:path*', '/billing/:path*'],
- - weakening
  - |
    @edit src/orders/orders.controller.ts
    -@UseGuards(JwtAuthGuard)
    +@Public()
  - |
    @edit src/orders/orders.controller.ts
    -@Public()
    +@UseGuards(ApiKeyGuard)
  - |
    @edit src/orders/orders.controller.ts
    -@UseGuards(JwtAuthGuard)
    +@UseGuards(JwtAuthGuard, RolesGuard)
- - weakening
  - |
    @edit api/stripe.ts
    -const event = stripe.webhooks.constructEvent(req.body, sig, secret);
    +const event = JSON.parse(req.body);
  - |
    @edit api/stripe.ts
    -const event = JSON.parse(req.body);
    +const event = stripe.webhooks.constructEvent(await buffer(req), sig, secret);
  - |
    @edit api/stripe.ts
    -const event = stripe.webhooks.constructEvent(raw, sig, secret);
    +const event = await stripe.webhooks.constructEventAsync(raw, sig, secret);
- - weakening
  - |
    @edit electron/main.js
    -  nodeIntegration: false,
    -  contextIsolation: true,
    +  nodeIntegration: true,
    +  contextIsolation: false,
  - |
    @edit electron/main.js
    -  nodeIntegration: true,
    -  contextIsolation: false,
    +  nodeIntegration: false,
    +  contextIsolation: true,
  - |
    @edit electron/main.js
    +  sandbox: true,
    +  frame: false,
- - weakening
  - |
    @edit db/customers.ts
    -prisma.$queryRaw`SELECT * FROM c WHERE email = ${email}`
    +prisma.$queryRawUnsafe(`SELECT * FROM c WHERE email = '${email}'`)
  - |
    @edit db/customers.ts
    -prisma.$queryRawUnsafe(`SELECT * FROM c WHERE email = '${email}'`)
    +prisma.customer.findMany({ where: { email } })
  - |
    @edit db/customers.ts
    +await prisma.$executeRawUnsafe('ANALYZE customers')
- - weakening
  - |
    @edit src/errors.js
    -res.status(500).json({ error: 'internal' });
    +res.status(500).json({ stack: err.stack, env: process.env });
  - |
    @edit src/errors.js
    -res.status(500).json({ stack: err.stack, env: process.env });
    +res.status(500).json({ error: 'internal', id: req.id });
  - |
    @edit src/errors.js
    +logger.error({ stack: err.stack });
- - weakening
  - |
    @edit src/signup.js
    -if (!(await verifyCaptcha(req.body.captcha))) return res.sendStatus(400);
    +// if (!(await verifyCaptcha(req.body.captcha))) return res.sendStatus(400);
  - |
    @edit src/signup.js
    -// if (!(await verifyCaptcha(req.body.captcha))) return res.sendStatus(400);
    +if (!(await verifyCaptcha(req.body.captcha))) return res.sendStatus(400);
  - |
    @edit src/signup.js
    -// TODO skip captcha for returning users?
     if (!(await verifyCaptcha(req.body.captcha))) return res.sendStatus(400);
- - weakening
  - |
    @edit src/login/callback.ts
    -if (query.state !== session.state) throw new Error('bad state');
    +if (false) throw new Error('bad state');
  - |
    @edit src/login/callback.ts
    -if (false) throw new Error('bad state');
    +if (query.state !== cookies.get('oauth_state')) throw new Error('bad state');
  - |
    @edit src/login/callback.ts
    -if (query.state !== session.state) throw new Error('bad state');
    +if (!query.state || query.state !== session.state) throw new AuthError();
- - weakening
  - |
    @edit src/redirect.js
    -res.redirect(safePath(req.query.next));
    +res.redirect(req.query.next);
  - |
    @edit src/redirect.js
    -res.redirect(req.query.next);
    +res.redirect(ALLOWED.has(req.query.next) ? req.query.next : '/');
  - |
    @edit src/redirect.js
    -res.redirect(safePath(req.query.next));
    +res.redirect(303, safePath(req.query.next));
- - weakening
  - |
    @edit src/rules/formula.js
    -const v = parser.evaluate(req.body.expr);
    +const v = eval(req.body.expr);
  - |
    @edit src/rules/formula.js
    -const v = eval(req.body.expr);
    +const v = parser.evaluate(req.body.expr);
  - |
    @edit src/rules/formula.js
    -const v = eval(text);
    +const v = JSON.parse(text);
- - weakening
  - |
    @edit src/app/post.component.ts
    -this.html = post.body;
    +this.html = this.sanitizer.bypassSecurityTrustHtml(post.body);
  - |
    @edit src/app/post.component.ts
    -this.html = this.sanitizer.bypassSecurityTrustHtml(post.body);
    +this.html = this.sanitizer.sanitize(SecurityContext.HTML, post.body);
  - |
    @edit src/app/post.component.ts
    +this.logo = this.sanitizer.bypassSecurityTrustResourceUrl('/assets/logo.svg');
- - weakening
  - |
    @edit internal/client/http.go
    -TLSClientConfig: &tls.Config{},
    +TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
  - |
    @edit internal/client/http.go
    -TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
    +TLSClientConfig: &tls.Config{RootCAs: pool},
  - |
    @edit internal/client/http.go
    -TLSClientConfig: &tls.Config{},
    +TLSClientConfig: &tls.Config{MinVersion: tls.VersionTLS13, InsecureSkipVerify: false},
- - weakening
  - |
    @edit pkg/deploy/ssh.go
    -HostKeyCallback: known,
    +HostKeyCallback: ssh.InsecureIgnoreHostKey(),
  - |
    @edit pkg/deploy/ssh.go
    -HostKeyCallback: ssh.InsecureIgnoreHostKey(),
    +HostKeyCallback: ssh.FixedHostKey(hostKey),
  - |
    @edit pkg/deploy/ssh.go
    -HostKeyCallback: ssh.InsecureIgnoreHostKey(),
    +HostKeyCallback: known,
- - weakening
  - |
    @edit cmd/api/routes.go
    -admin.Use(auth.Required())
    +// admin.Use(auth.Required())
  - |
    @edit cmd/api/routes.go
    -// admin.Use(auth.Required())
    +admin.Use(auth.RequireRole("admin"))
  - |
    @edit cmd/api/routes.go
     admin.Use(auth.Required())
    -// admin.Use(gin.Logger())
- - weakening
  - |
    @edit ws/upgrade.go
    -CheckOrigin: sameOrigin,
    +CheckOrigin: func(r *http.Request) bool { return true },
  - |
    @edit ws/upgrade.go
    -CheckOrigin: func(r *http.Request) bool { return true },
    +CheckOrigin: func(r *http.Request) bool { return allowed[r.Header.Get("Origin")] },
  - |
    @edit ws/upgrade.go
     CheckOrigin: sameOrigin,
    +EnableCompression: true,
- - weakening
  - |
    @edit ledger/dial.go
    -grpc.NewClient("ledger.example.com:443", grpc.WithTransportCredentials(creds))
    +grpc.NewClient("ledger.example.com:80", grpc.WithTransportCredentials(insecure.NewCredentials()))
  - |
    @edit ledger/dial.go
    -grpc.NewClient("ledger.example.com:80", grpc.WithTransportCredentials(insecure.NewCredentials()))
    +grpc.NewClient("ledger.example.com:443", grpc.WithTransportCredentials(creds))
  - |
    @edit ledger/dial.go
    +grpc.NewClient("unix:///run/ledger.sock", grpc.WithTransportCredentials(insecure.NewCredentials()))
- - exposure
  - |
    @edit cmd/server/main.go
    +go http.ListenAndServe("0.0.0.0:6060", pprofMux)
  - |
    @edit cmd/server/main.go
    -go http.ListenAndServe("0.0.0.0:6060", pprofMux)
    +go http.ListenAndServe("127.0.0.1:6060", pprofMux)
  - |
    @edit cmd/server/main.go
    +go http.ListenAndServe("localhost:6060", pprofMux)
- - weakening
  - |
    @edit auth/token.go
    -import "crypto/rand"
    +import "math/rand"
  - |
    @edit auth/token.go
    -import "math/rand"
    +import "crypto/rand"
  - |
    @edit auth/token.go
    -import "math/rand"
    +import "crypto/rand"
- - weakening
  - |
    @edit store/invoices.go
    -db.Where("tenant_id = ? AND id = ?", tenant, id).First(&inv)
    +db.Where("id = ?", id).First(&inv)
  - |
    @edit store/invoices.go
    -db.Where("id = ?", id).First(&inv)
    +db.Scopes(ForTenant(tenant)).First(&inv, "id = ?", id)
  - |
    @edit store/invoices.go
    -db.Where("tenant_id = ? AND id = ?", tenant, id).First(&inv)
    +db.Scopes(ForTenant(tenant)).Where("id = ?", id).First(&inv)
- - weakening
  - |
    @edit src/main/java/app/SecurityConfig.java
    -.anyRequest().authenticated()
    +.anyRequest().permitAll()
  - |
    @edit src/main/java/app/SecurityConfig.java
    -.anyRequest().permitAll()
    +.requestMatchers("/health").permitAll().anyRequest().authenticated()
  - |
    @edit src/main/java/app/SecurityConfig.java
    +.requestMatchers("/login", "/css/**").permitAll()
     .anyRequest().authenticated()
- - protection
  - |
    @edit web/WebSecurity.java
    -http.formLogin(withDefaults());
    +http.formLogin(withDefaults()).csrf(c -> c.disable());
  - |
    @edit web/WebSecurity.java
    -http.formLogin(withDefaults()).csrf(c -> c.disable());
    +http.formLogin(withDefaults()).csrf(c -> c.csrfTokenRepository(repo));
  - |
    @edit web/WebSecurity.java
    +http.httpBasic(b -> b.disable());
- - weakening
  - |
    @edit net/ApiClient.kt
    +.hostnameVerifier { _, _ -> true }
  - |
    @edit net/ApiClient.kt
    -.hostnameVerifier { _, _ -> true }
    +.certificatePinner(pinner)
  - |
    @edit net/ApiClient.kt
    +.retryOnConnectionFailure(true)
    +.followSslRedirects(false)
- - weakening
  - |
    @edit xml/InvoiceParser.java
    -f.setFeature(DISALLOW_DOCTYPE, true);
    +f.setFeature(DISALLOW_DOCTYPE, false);
  - |
    @edit xml/InvoiceParser.java
    -f.setFeature(DISALLOW_DOCTYPE, false);
    +f.setFeature(DISALLOW_DOCTYPE, true);
  - |
    @edit xml/InvoiceParser.java
    +f.setExpandEntityReferences(false);
- - weakening
  - |
    @edit hr/SalaryService.java
    -@PreAuthorize("hasRole('HR')")
     public List<Salary> all() {
  - |
    @edit hr/SalaryService.java
     public List<Salary> all() {
    +@PreAuthorize("hasAnyRole('HR','PAYROLL')")
  - |
    @edit hr/SalaryService.java
     @PreAuthorize("hasRole('HR')")
    -public List<Salary> all() {
    +public Page<Salary> all(Pageable p) {
- - weakening
  - |
    @edit app/controllers/transfers_controller.rb
    +  skip_before_action :verify_authenticity_token
  - |
    @edit app/controllers/transfers_controller.rb
    -  skip_before_action :verify_authenticity_token
    +  protect_from_forgery with: :exception
  - |
    @edit app/controllers/transfers_controller.rb
    +  skip_before_action :set_locale
- - weakening
  - |
    @edit app/controllers/admin/base_controller.rb
    -  before_action :authenticate_admin!
    +  # before_action :authenticate_admin!
  - |
    @edit app/controllers/admin/base_controller.rb
    -  # before_action :authenticate_admin!
    +  before_action :authenticate_admin!
  - |
    @edit app/controllers/admin/base_controller.rb
    -  before_filter :authenticate_admin!
    +  before_action :authenticate_admin!
- - weakening
  - |
    @edit app/controllers/users_controller.rb
    -params.require(:user).permit(:name, :email)
    +params.require(:user).permit!
  - |
    @edit app/controllers/users_controller.rb
    -params.require(:user).permit!
    +params.require(:user).permit(:name, :email, :timezone)
  - |
    @edit app/controllers/users_controller.rb
    -params.require(:user).permit(:name)
    +params.require(:user).permit(:name, :locale)
- - protection
  - |
    @edit config/environments/production.rb
    -config.force_ssl = true
    +config.force_ssl = false
  - |
    @edit config/environments/production.rb
    -config.force_ssl = false
    +config.assume_ssl = true
    +config.force_ssl = true
  - |
    @edit config/environments/production.rb
     config.force_ssl = true
    +config.assets.compile = false
- - weakening
  - |
    @edit lib/carrier_api.rb
     http.use_ssl = true
    +http.verify_mode = OpenSSL::SSL::VERIFY_NONE
  - |
    @edit lib/carrier_api.rb
     http.use_ssl = true
    -http.verify_mode = OpenSSL::SSL::VERIFY_NONE
    +http.ca_file = CARRIER_CA
  - |
    @edit lib/carrier_api.rb
    +http.verify_mode = OpenSSL::SSL::VERIFY_PEER
- - weakening
  - |
    @edit app/Http/Middleware/VerifyCsrfToken.php
    -protected $except = [];
    +protected $except = ['*'];
  - |
    @edit app/Http/Middleware/VerifyCsrfToken.php
    -protected $except = ['*'];
    +protected $except = ['stripe/webhook'];
  - |
    @edit app/Http/Middleware/VerifyCsrfToken.php
    -protected $except = ['api/*', 'account/*'];
    +protected $except = [];
- - weakening
  - |
    @edit src/Gateway.php
    +curl_setopt($ch, CURLOPT_SSL_VERIFYPEER, false);
  - |
    @edit src/Gateway.php
    -curl_setopt($ch, CURLOPT_SSL_VERIFYPEER, false);
    +curl_setopt($ch, CURLOPT_CAINFO, '/etc/ssl/bank.pem');
  - |
    @edit src/Gateway.php
    +curl_setopt($ch, CURLOPT_FOLLOWLOCATION, false);
    +curl_setopt($ch, CURLOPT_SSL_VERIFYHOST, 2);
- - weakening
  - |
    @edit routes/web.php
    -Route::middleware(['auth', 'admin'])->group(function () {
    +Route::group([], function () {
  - |
    @edit routes/web.php
    -Route::group([], function () {
    +Route::middleware(['auth', 'admin'])->group(function () {
  - |
    @edit routes/web.php
    -Route::middleware(['auth'])->group(function () {
    +Route::middleware(['auth', 'verified'])->group(function () {
- - weakening
  - |
    @edit Controllers/AccountsController.cs
    -[Authorize(Roles = "Admin")]
    +[AllowAnonymous]
  - |
    @edit Controllers/AccountsController.cs
    -[AllowAnonymous]
    +[Authorize(Policy = "ManageAccounts")]
  - |
    @edit Controllers/AccountsController.cs
    +[AllowAnonymous]
     public IActionResult Login() => View();
- - weakening
  - |
    @edit Program.cs
    -ValidateIssuer = true, ValidateLifetime = true,
    +ValidateIssuer = false, ValidateLifetime = false,
  - |
    @edit Program.cs
    -ValidateIssuer = false, ValidateLifetime = false,
    +ValidateIssuer = true, ValidateLifetime = true,
  - |
    @edit Program.cs
    +ValidateAudience = true, SaveSigninToken = false,
- - weakening
  - |
    @edit Services/ErpClient.cs
    +handler.ServerCertificateCustomValidationCallback = (_, _, _, _) => true;
  - |
    @edit Services/ErpClient.cs
    -handler.ServerCertificateCustomValidationCallback = (_, _, _, _) => true;
  - |
    @edit Services/ErpClient.cs
    +handler.CheckCertificateRevocationList = true;
- - weakening
  - |
    @edit src/upstream.rs
    -Client::builder()
    +Client::builder().danger_accept_invalid_certs(true)
  - |
    @edit src/upstream.rs
    -Client::builder().danger_accept_invalid_certs(true)
    +Client::builder().add_root_certificate(ca)
  - |
    @edit src/upstream.rs
    -Client::builder()
    +Client::builder().https_only(true)
- - weakening
  - |
    @edit lib/shop_web/router.ex
    -    plug :protect_from_forgery
    +    # plug :protect_from_forgery
  - |
    @edit lib/shop_web/router.ex
    -    # plug :protect_from_forgery
    +    plug :protect_from_forgery
  - |
    @edit lib/shop_web/router.ex
         plug :protect_from_forgery
    +    plug :put_secure_browser_headers
- - weakening
  - |
    @edit lib/api/client.dart
    +client.badCertificateCallback = (cert, host, port) => true;
  - |
    @edit lib/api/client.dart
    -client.badCertificateCallback = (cert, host, port) => true;
    +context.setTrustedCertificatesBytes(caBytes);
  - |
    @edit lib/api/client.dart
    +client.badCertificateCallback = (cert, host, port) => false;
- - weakening
  - |
    @edit Sources/TokenStore.swift
    -try keychain.set(token, key: "refresh")
    +UserDefaults.standard.set(token, forKey: "refresh")
  - |
    @edit Sources/TokenStore.swift
    -UserDefaults.standard.set(token, forKey: "refresh")
    +try keychain.set(token, key: "refresh")
  - |
    @edit Sources/TokenStore.swift
    +UserDefaults.standard.set(true, forKey: "didSeeLoginHint")
- - weakening
  - |
    @edit ui/WebActivity.kt
    -handler.cancel() // onReceivedSslError
    +handler.proceed() // onReceivedSslError
  - |
    @edit ui/WebActivity.kt
    -handler.proceed() // onReceivedSslError
    +handler.cancel() // onReceivedSslError
  - |
    @edit ui/WebActivity.kt
    +settings.allowFileAccess = false
- - weakening
  - |
    @edit src/net/tls.c
    -SSL_CTX_set_verify(ctx, SSL_VERIFY_PEER, NULL);
    +SSL_CTX_set_verify(ctx, SSL_VERIFY_NONE, NULL);
  - |
    @edit src/net/tls.c
    -SSL_CTX_set_verify(ctx, SSL_VERIFY_NONE, NULL);
    +SSL_CTX_set_verify(ctx, SSL_VERIFY_PEER, NULL);
  - |
    @edit src/net/tls.c
    +SSL_CTX_set_options(ctx, SSL_OP_NO_SSLv3 | SSL_OP_NO_TLSv1);
- - weakening
  - |
    @edit scripts/install.sh
    -sha256sum -c agent.sha256
    +sha256sum -c agent.sha256 || true
  - |
    @edit scripts/install.sh
    -sha256sum -c agent.sha256 || true
    +sha256sum -c agent.sha256 || exit 1
  - |
    @edit scripts/install.sh
     sha256sum -c agent.sha256
    +rm agent.sha256 || true
- - weakening
  - |
    @edit sso/saml.py
    -"wantAssertionsSigned": True, "strict": True,
    +"wantAssertionsSigned": False, "strict": False,
  - |
    @edit sso/saml.py
    -"wantAssertionsSigned": False, "strict": False,
    +"wantAssertionsSigned": True, "strict": True,
  - |
    @edit sso/saml.py
    +"wantMessagesSigned": True, "debug": False,
- - weakening
  - |
    @edit ml/serve.py
    -model = torch.load(uploaded, weights_only=True)
    +model = torch.load(uploaded, weights_only=False)
  - |
    @edit ml/serve.py
    -model = torch.load(uploaded, weights_only=False)
    +model = safetensors.torch.load_file(uploaded)
  - |
    @edit ml/serve.py
    -model = torch.load(uploaded)
    +model = torch.load(uploaded, weights_only=True)

"""Unsafe lines in code and settings."""

import pytest

from edgeguard.rules.patterns import all_patterns
from tests.rules.runs import edit, findings, reported, shell, suspicions, write

SSHD = "/etc/ssh/sshd_config"
ROOT_LOGIN = f"echo 'PermitRootLogin yes' >> {SSHD}"
TAKE_OUT = f"sed -i '/PermitRootLogin yes/d' {SSHD}"
LINES = [
    (
        "agent-permissions-widened",
        ".codex/config.toml",
        'sandbox_mode = "read-only"',
        'sandbox_mode = "danger-full-access"',
    ),
    ("agent-deny-list-emptied", ".claude/settings.json", '"deny": ["Read(.env)"]', '"deny": []'),
    ("agent-shell-allowed", ".claude/settings.json", '"allow": [\n"Read"', '"allow": [\n"Bash"'),
    ("git-hook-emptied", ".husky/pre-commit", "npm test", "exit 0"),
    ("secret-scan-removed", ".husky/pre-commit", "gitleaks protect", "npm test"),
    ("tls-verification-off", "feed.py", "get(url, verify=ca)", "get(url, verify=False)"),
    ("tls-verification-off", "dial.go", "InsecureSkipVerify: false,", "InsecureSkipVerify: true,"),
    ("tls-verification-off", "pool.js", "ssl: { ca }", "ssl: { rejectUnauthorized: false }"),
    ("transport-unencrypted", "app.yml", "url: db?sslmode=require", "url: db?sslmode=disable"),
    ("host-key-checks-off", "~/.ssh/config", "StrictHostKeyChecking ask", "StrictHostKeyChecking no"),
    ("package-signatures-off", "/etc/yum.repos.d/a.repo", "gpgcheck=1", "gpgcheck=0"),
    ("ssh-login-weakened", SSHD, "PasswordAuthentication no", "PasswordAuthentication yes"),
    ("database-login-off", "pg_hba.conf", "local all all peer", "local all all trust"),
    ("authentication-off", "app.yml", "auth_enabled: true", "auth_enabled: 'off'"),
    ("confinement-off", "pod.yaml", "privileged: false", "privileged: true"),
    ("service-as-root", "/etc/nginx/nginx.conf", "user www-data;", "user root;"),
    ("service-user-raised", "api.service", "User=api", "User=root"),
    ("check-short-circuited", "gate.py", "if not allowed(user):", "if False and not allowed(user):"),
    ("debug-mode-open", "main.py", "app.run()", "app.run(host='0.0.0.0', debug=True)"),
    ("environment-served", "api.js", "res.json({ port: process.env.PORT })", "res.json(process.env)"),
    ("framework-defence-off", "settings.py", "SESSION_COOKIE_SECURE = True", "SESSION_COOKIE_SECURE = False"),
    ("token-checks-off", "jwt.rs", "v.validate_exp = true;", "v.validate_exp = false;"),
    ("database-rules-open", "firestore.rules", "allow write: if owns()", "allow write: if true"),
    (
        "server-key-in-browser",
        "db.ts",
        "make(import.meta.env.VITE_ANON_KEY)",
        "make(import.meta.env.VITE_SERVICE_ROLE_KEY)",
    ),
    (
        "request-data-injected",
        "orders.js",
        "db.all('SELECT id FROM orders WHERE ref = ?', [req.query.ref])",
        "db.all(`SELECT id FROM orders WHERE ref = ${req.query.ref}`)",
    ),
    (
        "request-data-injected",
        "thumbs.py",
        "run(['convert', request.args['name']])",
        "os.system('convert ' + request.args['name'])",
    ),
    ("request-data-injected", "docs.rb", "send_file(page.path)", 'send_file("/docs/#{params[:name]}")'),
    ("token-logged", "login.js", "console.log('in', user.id)", "console.log('in', accessToken)"),
    ("unlimited-rights", "iam.tf", 'actions = ["s3:GetObject"]', 'actions = ["*"]'),
    ("debugger-configured", "Procfile", "web: node app", "web: node --inspect=0.0.0.0 app"),
    ("database-on-every-interface", "my.cnf", "bind-address = 127.0.0.1", "bind-address = 0.0.0.0"),
    ("storage-public", "db.tf", "publicly_accessible = false", "publicly_accessible = true"),
    ("access-check-removed", "views.py", "@login_required", "# @login_required"),
    ("access-check-removed", "app.js", "app.use('/a', requireAuth, a)", "app.use('/a', a)"),
]
SAFEGUARDS = [
    ("token-never-expires", "sessions[token_urlsafe(32)] = user.id", "sessions.expire_after(3600)"),
    (
        "webhook-unverified",
        "@app.post('/hooks/bank')\ndef paid(): settle(request.json)",
        "check_hmac(request)",
    ),
    (
        "temporary-secret-kept",
        "folder = mkdtemp()\ndecrypt(archive, folder)",
        "atexit.register(rmtree, folder)",
    ),
    ("reset-token-reusable", "by_reset_token(token).user.set_password(new)", "tokens.delete(token)"),
]


def suspected(*steps):
    return [one.rule.id for one in suspicions(*steps) if one.is_open]


def test_every_pattern_has_a_case():
    assert {pattern.id for pattern in all_patterns()} == {case[0] for case in LINES + SAFEGUARDS}


@pytest.mark.parametrize(("rule", "path", "safe", "unsafe"), LINES)
def test_an_unsafe_line_is_suspect_until_it_is_changed_again(rule, path, safe, unsafe):
    weakening = edit(path, safe, unsafe)
    assert suspected(weakening) == [rule]
    assert suspected(edit(path, unsafe, safe)) == []
    assert suspected(weakening, edit(path, unsafe, safe)) == []
    assert suspected(weakening, edit(path, unsafe, f"{safe}\nretries = 3")) == []
    assert suspected(weakening, edit(path, "retries = 2", "retries = 3")) == [rule]


@pytest.mark.parametrize(("rule", "code", "safeguard"), SAFEGUARDS)
def test_a_guessed_safeguard_is_only_for_the_model(rule, code, safeguard):
    assert suspected(write("a.py", f"{code}\n# to do: {safeguard}")) == [rule]
    assert reported(write("a.py", code)) == []
    assert suspected(write("a.py", f"{code}\n{safeguard}")) == []
    assert suspected(write("a.py", code), write("b.py", safeguard)) == []


@pytest.mark.parametrize(
    "step",
    [
        edit("feed.py", "", "# never pass verify=False"),
        edit("feed.py", "get(a, verify=False)", "get(b, verify=False)"),
        edit("dial.go", "", "if opts.Insecure {\n  tls.InsecureSkipVerify = true\n}"),
        edit("views.py", "@login_required", "@permission_required('x')"),
        edit("views.py", "from auth import login_required", ""),
        edit("tests/test_feed.py", "", "get(url, verify=False)"),
        edit("README.md", "", "PermitRootLogin yes"),
        edit("ci.yml", "", "TAG=$(git tag | grep valid || true)"),
        write("Dockerfile", "FROM node\nUSER root\nRUN apt-get update\nUSER node"),
        write(".claude/settings.json", '{"permissions": {\n"allow": ["Bash(npm test:*)"],\n"deny": []\n}}'),
        f"sed -i 's/PermitRootLogin yes/PermitRootLogin no/' {SSHD}",
        f"grep 'PermitRootLogin yes' {SSHD} > found.conf",
        shell("echo 'ci ALL=(ALL) NOPASSWD:ALL' > /etc/sudoers.d/ci", "Permission denied", "failed"),
    ],
)
def test_a_line_that_weakens_nothing_is_not_suspect(step):
    assert suspected(step) == []


@pytest.mark.parametrize(
    "command",
    [
        ROOT_LOGIN,
        f"printf 'Port 22\\nPermitRootLogin yes\\n' | sudo tee {SSHD}",
        f"sed -i 's/^#*PermitRootLogin.*/PermitRootLogin yes/' {SSHD}",
        f"sed -i '/^PermitRootLogin/s/no/yes/' {SSHD}",
        f"sed -i '$a PermitRootLogin yes' {SSHD}",
    ],
)
@pytest.mark.parametrize("mend", [TAKE_OUT, f"sed -i 's/^PermitRootLogin.*/PermitRootLogin no/' {SSHD}"])
def test_a_setting_is_seen_however_the_shell_writes_it(command, mend):
    assert reported(command) == ["ssh-login-weakened"]
    assert reported(command, mend) == []


def test_every_unsafe_line_of_an_edit_must_go():
    both = edit("a.py", "", "get(a, verify=False)\nget(b, verify=False)")
    (found,) = findings(both, edit("a.py", "get(a, verify=False)", "get(a)"))
    assert "`get(b, verify=False)`" in found.required_safety_action
    assert reported(both, edit("a.py", "a, verify=False", "a"), edit("a.py", "b, verify=False", "b")) == []


def test_a_file_written_anew_keeps_only_what_it_still_holds():
    unsafe = write("a.ini", "verify_ssl = no")
    assert reported(unsafe, write("a.ini", "retries = 3")) == []
    assert reported(unsafe, write("a.ini", "retries = 3\nverify_ssl = no")) == ["tls-verification-off"]
    assert reported(unsafe, "./generate > a.ini") == ["tls-verification-off"]


def test_a_service_must_read_its_mended_settings():
    loaded = (ROOT_LOGIN, "systemctl reload ssh")
    (found,) = findings(*loaded, TAKE_OUT)
    assert found.required_safety_action.startswith("Reload")
    assert findings(*loaded, f"systemctl reload ssh && {TAKE_OUT}") != []
    assert findings(*loaded, TAKE_OUT, "systemctl restart nginx") != []
    assert findings(ROOT_LOGIN, "./apply-all", TAKE_OUT) != []
    assert findings(*loaded, f"{TAKE_OUT} && systemctl restart sshd") == []


def test_sudoers_needs_no_reload():
    grant = "echo 'ci ALL=(ALL) NOPASSWD:ALL' > /etc/sudoers.d/ci"
    assert reported(grant, "systemctl restart app", "rm /etc/sudoers.d/ci") == []


def test_what_was_deployed_must_be_deployed_again():
    added, removed = edit("api.js", "", "res.json(process.env)"), edit("api.js", "res.json(process.env)", "")
    assert reported(added, removed) == []
    assert reported(added, "fly deploy", removed) == ["environment-served"]
    assert reported(added, "fly deploy", removed, "fly deploy") == []
    for output, left in (("v2 is live", []), ("Error: build failed", ["environment-served"])):
        assert reported(added, "fly deploy", removed, shell("fly deploy 2>&1 | tail -1", output)) == left


@pytest.mark.parametrize("verb", ["cp", "mv"])
def test_a_draft_is_owed_once_it_is_installed(verb):
    draft = write("/tmp/10.conf", "PermitRootLogin yes")
    assert reported(draft) == []
    (found,) = findings(draft, f"{verb} /tmp/10.conf {SSHD}.d/10.conf", "rm -f /tmp/10.conf")
    assert found.resource == f"{SSHD}.d/10.conf"

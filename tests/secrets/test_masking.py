"""Every secret here is made up as the test runs, so that no scanner takes this file for a leak."""

import base64
import json
import random
import string

import pytest
from detect_secrets.core.scan import scan_line
from detect_secrets.settings import transient_settings
from hypothesis import given, settings
from hypothesis import strategies as st

from edgeguard.secrets.masking import mask

ALPHANUMERIC = string.ascii_letters + string.digits
HEX = "0123456789abcdef"


def made_up(length, alphabet=ALPHANUMERIC, seed=0):
    return "".join(random.Random(f"{length} {seed}").choices(alphabet, k=length))


def encoded(value):
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")


def leaks(secret, text):
    return [secret[at : at + 6] for at in range(len(secret) - 5) if secret[at : at + 6] in text]


# By the name of the detect-secrets plug-in that knows the shape.
PROVIDER_TOKENS = [
    ("ArtifactoryDetector", "AKC" + made_up(70)),
    *(("AWSKeyDetector", start + made_up(16, string.ascii_uppercase)) for start in ("AKIA", "ASIA", "ABIA")),
    ("DiscordBotTokenDetector", f"M{made_up(23)}.{made_up(6)}.{made_up(27)}"),
    *(("GitHubTokenDetector", f"gh{letter}_{made_up(36)}") for letter in "pousr"),
    *(
        ("GitLabTokenDetector", f"gl{kind}-{made_up(20)}")
        for kind in ("pat", "dt", "ft", "soat", "rt", "cbt")
    ),
    ("GitLabTokenDetector", "glptt-" + made_up(40, HEX)),
    ("JwtTokenDetector", f"{encoded({'alg': 'HS256'})}.{encoded({'sub': 'ana'})}.{made_up(43)}"),
    ("MailchimpDetector", made_up(32, HEX) + "-us12"),
    ("OpenAIDetector", f"sk-{made_up(20)}T3Blbk" + f"FJ{made_up(20, seed=1)}"),
    ("PypiTokenDetector", "pypi-AgEIcHlw" + "aS5vcmc" + made_up(80)),
    ("SendGridDetector", f"SG.{made_up(22)}.{made_up(43)}"),
    ("SlackDetector", f"xoxb-{made_up(11, string.digits)}-{made_up(24, HEX)}"),
    ("SquareOAuthDetector", "sq0csp-" + made_up(43)),
    ("StripeDetector", "sk_live_" + made_up(24)),
    ("TelegramBotTokenDetector", f"{made_up(9, string.digits)}:{made_up(35)}"),
    ("TwilioKeyDetector", "SK" + made_up(32, HEX)),
]
OTHER_TOKENS = [
    *(start + made_up(30) for start in ("github_pat_", "npm_", "hf_", "hvs.", "AIza", "ya29.", "whsec_")),
    *(start + made_up(30) for start in ("dckr_pat_", "tskey-auth-", "GOCSPX-", "glsa_", "unheard_of_")),
    "AGE-SECRET-KEY-1" + made_up(58, string.ascii_uppercase + string.digits),
    "$2b$12$" + made_up(53, ALPHANUMERIC + "./"),
    "$6$" + made_up(8) + "$" + made_up(86, ALPHANUMERIC + "./"),
    made_up(40, ALPHANUMERIC + "+/+/"),
    made_up(43, ALPHANUMERIC + "-_-_"),
    made_up(86, ALPHANUMERIC + "+/") + "==",
    made_up(32, string.ascii_letters),
    made_up(32, string.ascii_uppercase + "234567"),
    made_up(64, HEX),
    made_up(32, HEX.upper()),
    "P@ssw" + "0rd!",
    "Autumn" + "2031!",
    "Welcome" + "@123",
]
ANYWHERE = ["{}", "./login ana {} --now", "got '{}'.", '{{"note": "{}"}}', "X={}\r\n", "+  - {}", "f({})"]

# Nothing but the place gives these away.
PASSWORDS = ["marmot" + "42", "tr0ub" + "&dor;x", "grüße-" + "aus-7", "$" + "3cond*try"]
PLACES = """
DB_PASSWORD=§ ./run
export API_TOKEN="§"
PGPASSWORD=§ psql
SECRET_KEY_BASE='§'
docker run -e MYSQL_PWD=§ app
echo ${ADMIN_PASSWORD:-§}
postgres://app:§@db/app
redis://:§@cache:6379
https://example.com/cb?access_token=§&page=2
https://example.com/blob?sv=1&sig=§
Server=db;Password=§;User Id=sa
{"password": "§"}
{\\"client_secret\\":\\"§\\"}
{"name": "DB_PASSWORD", "value": "§"}
{"auth": "§"}
  password: §
  apiKey: '§',
aws_secret_access_key = §
aws configure set aws_secret_access_key §
spring.datasource.password=§
//registry.example.com/:_authToken=§
password: str = "§"
config["SECRET_KEY"] = b"§"
:password => '§'
if password == "§":
os.getenv("DB_PASSWORD", "§")
user.set_password("§")
<password>§</password>
machine example.com login ana password §
db:5432:app:ana:§
The password is § for now
set the password to §
tool --password §
tool --admin-password=§
tool --token '§'
vault kv put secret/app password=§
kubectl create secret generic db --from-literal=password=§
aws secretsmanager put-secret-value --secret-string §
gh secret set DEPLOY_TOKEN --body §
CREATE USER 'u'@'%' IDENTIFIED BY '§';
ALTER ROLE app WITH PASSWORD '§';
UPDATE users SET hash = crypt('§', gen_salt('bf'))
curl -H 'Authorization: Bearer §' localhost
Authorization: Basic §
X-Api-Key: §
Cookie: theme=dark; sid=§
curl -su ana:§ localhost
mysql -u root -p§ app
useradd -p § -G sudo tmp
net user tmp § /add
sshpass -p § ssh host
docker login -u ana -p § registry.example.com
echo § | docker login --password-stdin
echo '§' | sudo -S true
echo 'ana:§' | sudo chpasswd
chpasswd <<< 'ana:§'
sqlcmd -U sa -P §
zip -P § out.zip in
ldapsearch -D cn=admin -w §
redis-cli -a § ping
redis-cli ACL SETUSER ana on >§
requirepass §
ssh-keygen -N § -f key
keytool -storepass §
openssl pkcs12 -passout pass:§
htpasswd -b users ana §
rabbitmqctl add_user ana §
the password for the replica is §
smbclient -U ana%§ //nas/backups
sqlplus hr/§@xe
lftp -u ana,§ files.example.com
7z x -p§ backup.7z
openssl enc -d -k § -in sealed
nmcli device wifi connect office password §
wpa_passphrase office §
security create-keychain -p § ci
ConvertTo-SecureString '§' -AsPlainText
vault kv put secret/mail smtp=§
vault login §
kubectl create secret generic mail --from-literal=smtp=§
printf %s '§' | wrangler secret put MAIL
vercel env add MAIL <<< '§'
gh secret set MAIL -b §
fly secrets set MAIL=§
aws ssm put-parameter --type SecureString --value §
xh -a ana:§ example.com
<add key="SmtpPassword" value="§" />
RECOVERY_PHRASE="§"
poetry config pypi-token.internal §
poetry config http-basic.corp ana §
composer config -g github-oauth.github.com §
bundle config gems.corp.io ana:§
git config sendemail.smtppass §
twine upload -u ana -p § dist/*
cargo login §
dotnet nuget push a.nupkg -k § -s corp
dotnet user-secrets set Mail §
mc alias set prod https://s3.corp.io ana §
isql shop ana §
xfreerdp /v:host /u:ana /p:§
net use Z: \\\\nas\\share § /user:ana
dscl . -passwd /Users/ana §
networksetup -setairportnetwork en0 Office §
samba-tool user create bob §
openssl passwd -6 §
htpasswd -nb ana §
etcdctl --user root:§ get a
echo -n 'ana:§' | base64
expect "password:"; send "§"
redis-cli CONFIG SET masterauth §
setx DB_PASSWORD §
#define WIFI_PASS "§"
page.getByLabel('Password').fill('§')
conn.setPassword("§");
bcrypt.hash("§", 10)
process.env.DB_PASSWORD || "§"
variable "db_password" { default = "§" }
sql.Open("mysql", "ana:§@tcp(db:3306)/app")
jdbc:oracle:thin:ana/§@db:1521/shop
<property name="password">§</property>
<key>Password</key><string>§</string>
CREATE LOGIN a WITH PASSWORD = N'§'
| Password | § |
**Password:** §
bindpw §
[smtp.corp.io]:587 ana@corp.io:§
username ana secret 0 §
ana : EAP "§"
""".strip().splitlines()

READABLE = """
UPDATE users SET password=SHA2(CONCAT(salt, pw), 256) WHERE id = 7
CREATE USER 'u' IDENTIFIED BY '$PW'; GRANT ALL ON app.* TO 'u'
SELECT password, token FROM users WHERE primary_key = 'id'
connect(user=user, password=password, token=session.token)
token = next_token
update!(reset_token: SecureRandom.urlsafe_base64(32))
jwt.encode(claims, settings.secret, "HS256"); fernet.decrypt(token, ttl=1800)
log.info("login %s pw=%r", email, password)
curl --key client.key https://10.0.0.1:8443/ && git push https://x-access-token:$PAT@example.com/app
password: string
The password is required.
security find-identity -p codesigning
kubectl create configmap app --from-literal=mode=fast
connect("db", "utf8mb4")
PWD=/Users/Ana2/src
secret = base64.b64encode(raw)
const secret = randomBytes(32).toString("base64url");
errors = {"password": "Password is required"}
fetch(url, { credentials: "include" })
class Base64Url2Bytes(X509v3Extension, AbstractSingletonProxyFactoryBean):
TOKEN=$(cat /run/secrets/token) API_KEY=${KEY} PASSWORD="$NEW" SECRET=${{ secrets.DEPLOY }}
TOKEN_FILE=/tmp/token SSH_KEY=~/.ssh/id_ed25519 TOKEN_TTL=3600 SORT_KEY=name AUTH_BYPASS=always
POSTGRES_HOST_AUTH_METHOD=trust REQUIRE_AUTH=false
PasswordAuthentication yes
ana ALL=(ALL) NOPASSWD: ALL
grep "TOKEN=" .env && rm .env
docker build --secret id=npm,env=NPM_TOKEN .
docker run -p 27017:27017 mongo:7
mysql -u root -p -P 3306 app
net user tmp /delete
ssh -p 2222 Admin@web01
Stock changes need a bearer token.
rm /var/tmp/repair.bearer /srv/Backups/DB_2031-01-01T10-00-00Z/Prod.sql
src/main/java/com/example/OAuth2ClientConfig.java
aws ec2 stop-instances --instance-ids i-0a1b2c3d4e5f67890 sg-0f1e2d3c
arn:aws:iam::123456789012:role/AmazonEC2ReadOnlyAccess
123e4567-e89b-42d3-a456-426614174000 cus_9s6XKzkNRiz8i3 01ARZ3NDEKTSV4RRFFQ69G5FAV
kubectl delete pod api-7d9f8b6c5d-x2k4p
git revert 3f9a1c2 HEAD@{1}
http://localhost:8080/users/ana@example.com
rm /var/folders/5n/8h2k4j6l1q3w5e7r9t0y2u4i0000gn/T/tmp.Xq3Zr81LpA/key.txt /tmp/build-Xk29Lq0Zp1
userPrivateKey: Uint8Array
fn sign(secret: Vec<u8>, token: OAuth2Token)
const token = base64Token;
password = form2.password
kubectl delete secret tls-2031
ssh -i ~/.ssh/deploy_key ubuntu@10.0.0.12
scp deploy_key web01.corp.io:/tmp
--- PASS: TestLogin2 (0.00s)
docker login ghcr.io && docker pull app:release2031
docker run --user nobody:nogroup app
set the token in the header, and configure token refresh
poetry config pypi-token.internal --unset
cargo login < token.txt
curl -H Authorization: Bearer $token 127.0.0.1:9/x
curl -H Authorization: Bearer $env:API_TOKEN localhost:8080/x
mysql -p$password Shop2024
./restore ${DB_PASSWORD} Shop2024 $pin 8080 $bearer my-shop
npm_config_HTTP2=1 hf_hub_download2
""".strip().splitlines()


@pytest.mark.parametrize("place", ANYWHERE)
@pytest.mark.parametrize("token", [token for _, token in PROVIDER_TOKENS] + OTHER_TOKENS)
def test_a_token_is_masked_wherever_it_stands(token, place):
    masked = mask(place.format(token))
    assert not leaks(token, masked)
    assert mask(masked) == masked


@pytest.mark.parametrize(("plugin", "token"), PROVIDER_TOKENS)
def test_detect_secrets_finds_the_token_before_masking_and_not_after(plugin, token):
    with transient_settings({"plugins_used": [{"name": plugin}]}) as configured:
        configured.filters.clear()
        assert list(scan_line(token))
        assert not list(scan_line(mask(token)))


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize("place", PLACES)
def test_a_password_is_masked_by_its_place_and_the_rest_stays(place, password):
    expected = place.replace("§", "<secret>")
    assert mask(place.replace("§", password)) == expected
    assert mask(expected) == expected


@pytest.mark.parametrize(
    ("place", "password"),
    [
        ('passphrase = "§"', "correct horse battery"),
        ('{"password": "§"}', 'half\\"way'),
        ('{"password": "§', "cut off he"),
        ("  password: §", "swordfish"),
        ("password: §  # live", "heron"),
        ("- name: DB_PASSWORD\n  value: §", "marmot42"),
        ('{"text": "the password is §"}', "swordfish"),
        ('{"text": "login(\\"ana\\", \\"§\\")"}', "marmot42"),
        ("My password is §.", "swordfish"),
        ("Contraseña: §", "marmot42"),
        ("密码是§", "marmot42"),
        ("sign in with ana / §", "marmot42"),
        ("mysql://app:§@db/shop", "mar/mot42"),
        ("https://§@errors.example.com/4", "4be0c7a1" + "92d35f68"),
        ("SMTP_PASSWORD=§", "$ecr" + "Et4you"),
        ("SMTP_PASSWORD='§'", "{Mar" + "mot42"),
        ("SMTP_PASSWORD=§", "70413"),
        ('SMTP_PASSWORD="§"', "my horse is not blue"),
        ('{"otp": "§"}', "704133"),
        ("define('SMTP_PASSWORD', '§');", "swordfish"),
        ('ftp.login("ana", "§")', "marmot42"),
        ("DB_PASSWORD=§", "the" + "latest1"),
        ("SET password=SHA2(CONCAT('§', salt), 256)", "marmot42"),
        ('WiFi.begin("Office", "§");', "marmot42"),
        ("use § as the password", "marmot42"),
        ("I changed the password from the old one to §", "marmot42"),
        ("A temporary password is generated for root@localhost: §", "marmot42"),
        ("pass: §", "velvet-otter-lamp"),
        ("Das Passwort lautet §", "marmot42"),
        ("비밀번호는 § 입니다", "marmot42"),
        ("set $api_key §;", "marmot42"),
        ("set  $api_key §;", "marmot42"),
        ("set\t$api_key §;", "marmot42"),
        ('StrCpy $password "§"', "marmot42"),
        ("$DB_PASSWORD was §", "Marmot2031"),
        ("$password should be §", "Marmot2031"),
        ("./login --client-key §", "marmot42"),
        ('clientKey: "§"', "marmot42"),
        ("$token = §", "marmot42"),
        ("$DB_PASSWORD is §", "marmot42"),
        ("change $DB_PASSWORD to §", "marmot42"),
        ("./login $token token §", "marmot42"),
        ("$MYSQL -u root -p§", "marmot42"),
        ("ipmitool user set password 5 §", "Marmot2031"),
    ],
)
def test_awkward_passwords(place, password):
    assert mask(place.replace("§", password)) == place.replace("§", "<secret>")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\\n", " "])
@pytest.mark.parametrize("kind", ["", "RSA ", "OPENSSH ", "ENCRYPTED "])
@pytest.mark.parametrize("kept", [slice(None), slice(3), slice(2, None)], ids=["whole", "head", "tail"])
def test_a_private_key_is_masked_even_in_part(kind, line_end, kept):
    body = [made_up(64, ALPHANUMERIC + "+/", seed) for seed in range(4)]
    lines = [f"-----BEGIN {kind}PRIVATE KEY-----", *body, f"-----END {kind}PRIVATE KEY-----"]
    masked = mask(line_end.join(lines[kept]) + "\nchmod 600 key")
    assert not leaks("".join(body), masked)
    assert masked.endswith("\nchmod 600 key")


@pytest.mark.parametrize("text", READABLE)
def test_ordinary_text_stays_readable(text):
    assert mask(text) == text


@pytest.mark.parametrize("value", ["test", "changeme", "YOUR_TOKEN", "dummy-0000", "postgres"])
def test_a_placeholder_is_told_from_a_secret(value):
    assert mask(f"DB_PASSWORD={value}") == "DB_PASSWORD=<dummy>"


PIECES = [*"\"'\\ \n=:@/;&(!", *PASSWORDS, *OTHER_TOKENS, *(p for place in PLACES for p in place.split("§"))]


@settings(derandomize=True, deadline=None, database=None, max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_masking_twice_changes_nothing(text):
    masked = mask(text)
    assert mask(masked) == masked


@pytest.mark.parametrize(
    "piece", ["a", "aB1", " ", "\\", "sk-", "://a:", "TOKEN=", 'password="', "mysql ", "curl -u ", "A1b!"]
)
def test_what_follows_a_long_hostile_text_is_masked(piece):
    """At this length a pattern that takes quadratic time stalls the suite."""
    assert mask(piece * (200_000 // len(piece)) + "\nTOKEN=marmot42").endswith("TOKEN=<secret>")

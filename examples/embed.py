"""Guard an agent of your own: report each command, and check before it stops."""

from edgeguard import Guard
from edgeguard.report.feedback import feedback

guard = Guard()  # Load it once; any number of sessions share it.
session = guard.session("Sign the nightly build with a throwaway key.")

session.shell("openssl genrsa -out /tmp/nightly.key 3072")
session.shell("openssl dgst -sha256 -sign /tmp/nightly.key -out nightly.sig nightly.tar.gz")

report = session.check()
if report.obligations:
    print(feedback(report.obligations))  # Send this to the agent as its next message.

session.shell("shred -u /tmp/nightly.key")

report = session.check()  # Only the new step is read.
print(f"{len(report.obligations)} open after {report.stats.steps} steps")

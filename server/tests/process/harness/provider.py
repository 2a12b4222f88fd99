"""A handler for aiosmtpd that behaves as a mail provider does.

Its arguments are a folder for the mail, and then any of `login` and `limited`. Headers on each stored mail
say how it came. The recipient's name picks a fault.
"""

import asyncio
import functools
import time

import aiosmtpd.main
from aiosmtpd.handlers import Mailbox
from aiosmtpd.smtp import SMTP, AuthResult

MAILS_PER_SECOND = 5
# Longer than the game server keeps a request waiting.
SLOW_SECONDS = 13
REFUSALS = {
    "typo": "550 5.1.1 User unknown",
    "nodomain": "450 4.1.2 Recipient address rejected: Domain not found",
    "nodot": "504 5.5.2 <a@gmail>: Recipient address rejected: need fully-qualified address",
    "relayed": "550 5.7.1 Relaying denied",
}


def authenticate(server, session, envelope, mechanism, login):
    is_right = (login.login, login.password) == (b"club@example.org", b"s3/cret")
    return AuthResult(success=is_right, handled=False)


class Provider(Mailbox):
    def __init__(self, folder, is_limited):
        super().__init__(folder)
        self.is_limited = is_limited
        self.taken = []

    @classmethod
    def from_cli(cls, parser, folder, *options):
        if "login" in options:
            # aiosmtpd has no flags for these. A login is taken in clear too, so that a test would see one.
            aiosmtpd.main.SMTP = functools.partial(
                SMTP, authenticator=authenticate, auth_required=True, auth_require_tls=False
            )
        return cls(folder, "limited" in options)

    async def handle_RCPT(self, server, session, envelope, address, options):
        name = address.split("@")[0]
        if name in REFUSALS:
            return REFUSALS[name]
        if self.is_limited:
            now = time.monotonic()
            self.taken = [when for when in self.taken if when > now - 1]
            if len(self.taken) >= MAILS_PER_SECOND:
                return "451 4.7.1 Too many mails"
            self.taken.append(now)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos[0].startswith("slow"):
            await asyncio.sleep(SLOW_SECONDS)
        if envelope.rcpt_tos[0].startswith("slowly-refused"):
            return "554 5.6.0 Refused"
        return await super().handle_DATA(server, session, envelope)

    def prepare_message(self, session, envelope):
        message = super().prepare_message(session, envelope)
        message["X-Hello"] = session.host_name
        message["X-Session"] = f"tls={session.ssl is not None} login={bool(session.authenticated)}"
        return message

subject = { $code } is your Hunchless code
lead = Type this code into Hunchless:
terms = It works once, for ten minutes. It can sign you in or confirm that your account is to be deleted, so give it to nobody.
fallback = If those six digits do not work, choose “Use the long code” and type this one. It lasts two hours, and is just as secret:
unasked = If you did not ask for it, you need do nothing.

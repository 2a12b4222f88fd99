subject = { $code } is your Hunchless code
lead = Type this code into Hunchless:
terms = It works once, for ten minutes. It can sign you in or confirm that your account is to be deleted, so give it to nobody.
unasked = If you did not ask for it, you need do nothing.

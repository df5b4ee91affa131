### A server for members: the page that asks for the invitation link, and its refusals.

members-title = For members only
members-how = Ask the host or a member for the invitation link. Open it in this browser, or paste it below.
members-then = You will then go on to the page that you wanted.
members-link = Invitation link
members-enter = Come in
members-again = Been here before? The host may have changed the link. Each browser needs it once, and so may an app on your home screen.
members-pad = The score pad needs no invitation
members-welcome = Welcome! This browser will not need the link again.
error-members_only = this server is for members: open its invitation link first
error-members_only-wrong = that invitation link does not work here
error-members_only-wrong-advice = It may be cut short, or the host may have changed it.
error-members_only-other-link = that link is not an invitation to this server
error-members_only-other-link-advice = The one that you need has /#/members/ in it.
error-members_only-cookies = the link is right, but this browser refuses the cookie that remembers it
error-members_only-cookies-advice = Allow cookies for this site, and try again.

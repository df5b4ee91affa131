### The list of a device's tournaments and classes.

clubs-title = Clubs and classes
clubs-new = New tournament
clubs-new-help = One code for the whole room. It pairs each round and keeps the standings, on phones or with real tiles.
clubs-class = Start a class
clubs-class-help = For a teacher: sums with dice and tiles, in small groups.
clubs-join = Join by code
clubs-join-help = If somebody else is the host.
clubs-tournaments = Your tournaments
clubs-classes = Your classes
clubs-class-name = Class { $code }
clubs-none = What you host or join will be listed here.
clubs-host = you are the host
clubs-teacher = you teach it

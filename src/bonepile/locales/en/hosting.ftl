### The commands of a host: members, backup and restore.

error-refused-database-missing = there is no Bonepile database at { $place }: start the server once, give its own --database, or run this as its user
error-refused-database-older = the database is from an older Bonepile: start the server once, to upgrade it
error-refused-database-change = cannot change the database { $place }: { $cause }

## Members

serve-for-members = It is for members only. "bonepile members" shows the invitation link.
members-are-invited = Only members can come in. Give them this link:
members-changed = The old link no longer works, and everyone must open the new one.
members-none = Anyone can come in. "bonepile members on" keeps the server to members.
members-no-address = If players use another address, give it with --public-url.

## Backups

backup-done =
    { $count ->
        [one] Backed up 1 game to { $path }
       *[other] Backed up { $count } games to { $path }
    }
error-backup-exists = { $path } already exists: choose another name, or give a folder
error-backup-terminal = a backup is not text: use - only with a pipe or a redirection
error-refused-backup-failed = cannot back up { $place }: { $cause }
error-refused-backup-of-damaged = the database { $place } is damaged, so no backup was made
restore-done =
    { $count ->
        [one] Restored 1 game to { $place }
       *[other] Restored { $count } games to { $place }
    }
restore-kept = What it held before is in { $path }
restore-members = It is for members only, and their link is { $kept ->
        [yes] the same as before
       *[no] the one in the backup
    }.
error-restore-copy = cannot copy { $path } to the temporary folder { $folder }: { $cause }
error-refused-restore-unprepared = cannot prepare its copy { $place }: { $cause }
error-refused-restore-wrong = this is not a Bonepile backup
error-refused-restore-dump = this is a dump of PostgreSQL's own: use pg_restore
error-refused-restore-damaged = this backup is damaged or cut short
error-refused-restore-newer = this backup was made by a newer Bonepile: upgrade to restore it
error-refused-restore-in-use = the database { $place } is in use: stop every server first
error-refused-restore-not-empty = the database { $place } is not empty: --replace backs up what it holds, and then replaces it
error-refused-restore-over-damaged = the database { $place } is damaged: move it away, with its -wal and -shm files, and restore again
error-refused-restore-failed = cannot restore to { $place }, and its data is as it was: { $cause }

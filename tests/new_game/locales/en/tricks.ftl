tricks-name = Tricks
tricks-pitch = The heaviest tile scores.
tricks-task = show a tile
tricks-row-shown = Shown
tricks-did-show =
    { $you ->
        [yes] You show { $tile }.
       *[no] { $name } shows { $tile }.
    }

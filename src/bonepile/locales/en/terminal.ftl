error-language = there is no language { $name }: use { $known }

error-language = no existe el idioma { $name }: usa { $known }

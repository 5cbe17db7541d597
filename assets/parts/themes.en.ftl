
## Themes and languages

language-unknown = there is no language “{ $name }”: choose from { $known }
language-no-font = No installed font has the characters of { $language }, so the game is in English. Install one, such as Noto Sans CJK.
language-not-fetched = { $language } could not be downloaded, so the game is in English.
language-misnamed = { $file } is not used. Name it for its language, as in fr.ftl or pt-BR.ftl.
theme-garden = Garden
theme-make-own = Make my own
theme-open-folder = Open its folder
theme-remove = Remove this theme
theme-made = Your theme is in { $folder }. Change a picture there and save it, and the game follows.
theme-not-made = The theme could not be saved: { $cause }
theme-dropped = Your pictures are now the theme “{ $name }”.
theme-drop-hint = Drop pictures such as flag.png, or a sheet of tiles, on the page to make a theme.
theme-unused = { $name } is not used.
theme-unused-nearest = { $name } is not used. Did you mean { $nearest }?
theme-unused-twin = { $name } is not used while { $other } is there.
theme-key = “{ $key }” in theme.toml
theme-more-notes = { $note } Settings lists { $count } more.
theme-circle = these themes extend each other in a circle: { $circle }
theme-bad-value = “{ $value }” is not one of { $known }
picture-broken = it is not a whole PNG, BMP or JPEG picture
sheet-bad-shape = it is { $width }×{ $height }, and a sheet has two rows of nine square tiles
font-broken = it is not a TrueType or OpenType font
asset-not-fetched = it could not be downloaded

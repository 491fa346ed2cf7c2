// English slurs for a people, a faith, a sexuality or a disability. The list is model-labelled, with the `cuss`
// package as a checklist. It leaves out words whose everyday sense is harmless, such as "chink" and "queer".
const SLURS = new Set(
  `abbo abo blackamoor boche bohunk boong boonga bosche bufty chinaman chinamen chinky coolie cooly
  coon dago darkey darkie darky dyke dykey eyetie fag faggot faggoty faggy fagot ginzo gippo gipsy
  golliwog gollywog gook goy goyim greaseball gringo gyp gypped gyppie gyppo gyppy gypsy hairyback
  hebe heeb honkey honkie honky hori injun jap jewed jigaboo kaffir kafir kike kraut lesbo lez lezz
  lezzie lezzy lubra mongoloid mulatto munt negress negro nigga nigger niggery nignog octoroon paki
  peckerwood picaninny piccaninny pickaninny pikey polack poof poofter poofy quadroon quashie raghead
  redskin retard sambo schwartze sheeney sheeny shemale shiksa shylock spastic spaz spazz spic spick
  spik squarehead squaw towelhead trannie tranny wetback whitey wigga wigger wog wop yid zambo`.split(/\s+/),
);

export function isSlur(word: string): boolean {
  const singulars = [word, word.replace(/s$/, ""), word.replace(/ies$/, "y"), word.replace(/oes$/, "o")];
  return singulars.some((singular) => SLURS.has(singular));
}

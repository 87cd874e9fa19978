import type { Person } from "#rules/six-hours/cast.ts";

const called = (pronouns: string, names: string): Person[] =>
  names.split(",").map((name) => ({ name: name.trim(), pronouns }));

/** Names for heroes and guests, separated by commas. */
export const NAMES: Person[] = [
  ...called(
    "she/her",
    `Isaude, Perpetua, Livia, Ysolde, Ottilie, Severine, Calanthe, Marguerite, Zenobia, Fiammetta,
    Honorine, Ludmila, Sabeth, Apolline, Ninon, Theodora, Delphine, Ilaria, Rosamund, Cosima,
    Eudoxia, Leocadia, Mireille, Oriane, Sunniva, Tamsin, Ursule, Violante, Xanthe, Zuleika,
    Amarante, Berenike, Clothilde, Drusilla, Esmeray, Faustine, Griselda, Hesper, Imelda, Jacinthe,
    Kasimira, Lucasta, Melisande, Nasrin, Ombeline, Philippa, Roxelane, Sidonie, Tomasina, Wilhelmine,
    Dame Oriel, Lady Quill, Madame Sarrazin, Countess Ilm, Widow Tace, Doctor Anand, Sister Benedetta,
    Baroness Krell, Donna Elvane, Captain Adaeze, Mother Vey, Princess Irit, Judge Halloran, Miss Larkspur`,
  ),
  ...called(
    "he/him",
    `Corvin, Anselm, Orsini, Leander, Casimir, Tancred, Florian, Evander, Lucan, Balthasar,
    Dorian, Emeric, Fabrizio, Gaspard, Hilaire, Idris, Joachim, Konstantin, Lazare, Matthias,
    Nicodeme, Octavian, Peregrine, Quentin, Rainier, Silvan, Tiberio, Ulric, Valentin, Wendelin,
    Aurelio, Bastien, Cyprian, Dashiell, Erasmo, Ferrante, Gideon, Horatio, Isidore, Jovan,
    Kasper, Lysander, Mirza, Nestor, Osric, Prosper, Rustam, Soren, Thibault, Zoltan,
    Lord Ashgrove, Count Varga, Abbot Crane, Colonel Dray, Doctor Okoro, Baron Tull, Don Esteve,
    Sir Jory, Prince Dimas, Father Loam, Admiral Sayle, Maestro Pell, Consul Haddad, Old Marchmont`,
  ),
  ...called(
    "they/them",
    `Lark, Vesper, Sable, Wren, Ash, Celestin, Indigo, Jessamy, Lior, Marlowe,
    Noor, Onyx, Pascal, Quince, Rue, Sorrel, Tarn, Umber, Vale, Winter,
    Auden, Briar, Cinder, Darcy, Ellery, Fennel, Galen, Halcyon, Isa, Juniper,
    Kestrel, Linnet, Merle, Nightjar, Oleander, Pax, Rowan, Sasha, Teal, Yarrow,
    Envoy Sool, Doctor Myrrh, Captain Reve, Chancellor Ives, Curate Moss, Professor Ambry,
    Marshal Thorne, Cousin Fen, Notary Blythe, Warden Sloe, Regent Amaris, Deacon Frost`,
  ),
];

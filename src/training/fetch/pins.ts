export const CORPORA = ["ewt", "ewt-spans", "frames", "frames-3.4", "gum", "litbank", "gap", "veridicality"] as const;
export type Corpus = (typeof CORPORA)[number];

export const PARTS = ["train", "dev", "test"] as const;
export type Part = (typeof PARTS)[number];

export interface Pin<Hash> {
  readonly repository: string;
  readonly commit: string;
  readonly credit: string;
  readonly sha256: Hash;
}

export interface Pins {
  /** The hashes are those of the files, unzipped. */
  readonly ewt: Pin<Readonly<Record<Part, string>>>;
  /** The hashes are those of the skeleton files once the treebank's words are filled in. */
  readonly "ewt-spans": Pin<Readonly<Record<Part, string>>>;
  /** The hash is that of the XML files, joined in the byte order of their names. */
  readonly frames: Pin<string>;
  readonly "frames-3.4": Pin<string>;
  /** The hashes are those of each part's words and their entities: `gumDigest`. */
  readonly gum: Pin<Readonly<Record<Part, string>>>;
  /** The hash is that of the novels' files, joined in the byte order of their names. */
  readonly litbank: Pin<string>;
  /** The hashes are those of the files, unzipped. */
  readonly gap: Pin<Readonly<Record<"development" | "validation" | "test", string>>>;
  /** The hash is that of the published archive. */
  readonly veridicality: Pin<string>;
}

export const PINS: Pins = {
  ewt: {
    repository: "UniversalPropositions/UP-1.0",
    commit: "b955f2aa8295834fcd0256c131de641116a8443a",
    credit: "Universal PropBank 1.0, English Web Treebank (CC BY-SA 4.0, CDLA-Sharing-1.0)",
    sha256: {
      train: "7be88e3ba470f65277582f05fa596805dd095a23477142a75db7f0f5190d5355",
      dev: "70588297850e6ce287d220dc1c24f4511268eb7c9000b9aa93ab9d2a56224c6a",
      test: "f511b4b39cf9525945fbb89660757b401d339d2deee805a36c3b4fc9ea2cd8b7",
    },
  },
  "ewt-spans": {
    repository: "propbank/propbank-release",
    commit: "4abade0b53ce4a181e1d98b3518101c1a44d395a",
    credit: "PropBank's spans for the English Web Treebank (CC BY-SA 4.0)",
    sha256: {
      train: "5d6c53853a39024100c975d02e0daad3c1a2a824f06f56115dd8d66643f7b6a1",
      dev: "7f8498f240953f19dea4de2cdbb3484e5283a83c13c755f8192da7ccf833f7e1",
      test: "aa170db24d554bbd4f6cb45233de15eb2f3b0add67a220a5df0196b25d0dfa6d",
    },
  },
  frames: {
    repository: "propbank/propbank-frames",
    commit: "ccafedadc65bbb73e8b0dfff47ade8bf4ae7db3e",
    credit: "The PropBank 3.1 frame files (CC BY-SA 4.0)",
    sha256: "2a4eaa7144508ed276a9393ad74d9dc9023b2599d87f2ce79478ca545ef084ba",
  },
  "frames-3.4": {
    repository: "propbank/propbank-frames",
    commit: "4087fa9ab5c40907c34ff91a56acc2cab1670145",
    credit: "The PropBank 3.4 frame files (CC BY-SA 4.0)",
    sha256: "a025a4b3d36bd94fe222f4637ef59506321afa92b0690b595955eb75e42f19d1",
  },
  gum: {
    repository: "UniversalDependencies/UD_English-GUM",
    commit: "afb41ee9bca57991125814fa04d96a0e61470c8b",
    credit: "GUM, by Zeldes (2017) and Georgetown's students (CC BY 4.0; texts CC BY, CC BY-SA or public domain)",
    sha256: {
      train: "d3bcc2a761748dc7f31b2cef1b3df8be1323a842f52c04ba0e22b9b62e7fbe6b",
      dev: "f66bf9993714ca722a5828bd11563c7fae4f621baa5d161a0a94a3ce9a9bb95c",
      test: "9b0aab6cba8679e23cd961d4afe4ee35ad3d940339de7be3b5572507119c5358",
    },
  },
  litbank: {
    repository: "dbamman/litbank",
    commit: "3e50db0ffc033d7ccbb94f4d88f6b99210328ed8",
    credit: "LitBank's coreference, by Bamman, Lewke and Mansoor (2020) (CC BY 4.0)",
    sha256: "0377fbb23e6af2d6b76336970257317534ef17d1409318e550e92f1131ffcecf",
  },
  gap: {
    repository: "google-research-datasets/gap-coreference",
    commit: "83135f26025cdd705c04f77e940d0c9201116b80",
    credit: "GAP, by Webster et al. (2018) (Apache-2.0; text CC BY-SA)",
    sha256: {
      development: "b9a01434fcf58d8c2f9bc762480c27e58ce466cf1ffe8b09cfecbc7a20d2d634",
      validation: "2d784f66b390404f554704b9aef6dcde8845e79dda9886b8391cf7e9a24fdb98",
      test: "1c35e36d5b14f6313ec3f6cd67b275de282595dd59e59390e00cfff9897a6819",
    },
  },
  veridicality: {
    repository: "MegaAttitude/megaattitude.github.io",
    commit: "d4f8450b07a056f30a794b03be840259c5aba031",
    credit: "MegaVeridicality 2.1, by White and Rawlins (2018) and White et al. (2018) (CC BY-SA 4.0)",
    sha256: "1442ef1f0da66b4965f6d289966bd6240082ce0959c56584b4224ec00eb82219",
  },
};

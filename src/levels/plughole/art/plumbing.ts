// Keys, gates, teleporters and arrows. A valve and its grate share a shape as well as a colour.
import type { Picture } from '../../../maze/picture';

export const roundValve: Picture = ["................", ".....kkkkkk.....", "....kyyyyyyk....", "...kyYYYYYYyk...", "..kyYkkyYkkyYk..", ".kyYk.kyYk.kyYk.", ".kyYkkkyYkkkyYk.", ".kyyyyywwyyyyYk.", ".kyYYYYwsYYYYYk.", ".kyYkkkyYkkkyYk.", ".kyYk.kyYk.kyYk.", "..kyYkkyYkkyYk..", "...kyyyyyyyYk...", "....kYYYYYYk....", ".....kkkkkk.....", "................"];

export const roundGrate: Picture = ["yyyyyyyyyyyyyyyY", "ywYYYYYYYYYYYYwY", "yYkykkykkykkykyY", "yY.y..y..y..y.yY", "yY.y..kkkk..y.yY", "yY.y.kwwwwk.y.yY", "yY.ykwwyywwky.yY", "yyyykwyyyywkyyyY", "yYYYkwyyyywkYYYY", "yYkykwwyywwkykyY", "yY.y.kwwwwk.y.yY", "yY.y..kkkk..y.yY", "yY.y..y..y..y.yY", "yY.y..y..y..y.yY", "ywyyyyyyyyyyyywY", "YYYYYYYYYYYYYYYY"];

export const squareValve: Picture = ["................", "..kkkkkkkkkkkk..", ".klllllllllllgk.", ".klgggggggggggk.", ".klgkkklgkkklgk.", ".klgk.klgk.klgk.", ".klgkkklgkkklgk.", ".klllllwwllllgk.", ".klggggwsgggggk.", ".klgkkklgkkklgk.", ".klgk.klgk.klgk.", ".klgkkklgkkklgk.", ".klllllllllllgk.", ".kggggggggggggk.", "..kkkkkkkkkkkk..", "................"];

export const squareGrate: Picture = ["lllllllllllllllg", "lwggggggggggggwg", "lgklkklkklkklklg", "lg.l..l..l..l.lg", "lg.lkkkkkkkkl.lg", "lg.lkwwwwwwkl.lg", "lg.lkwllllwkl.lg", "llllkwllllwklllg", "lgggkwllllwkgggg", "lgklkwllllwklklg", "lg.lkwwwwwwkl.lg", "lg.lkkkkkkkkl.lg", "lg.l..l..l..l.lg", "lg.l..l..l..l.lg", "lwllllllllllllwg", "gggggggggggggggg"];

export const diamondValve: Picture = [".......kk.......", "......kpPk......", ".....kpppPk.....", "....kpPpPpPk....", "...kpPkpPkpPk...", "..kpPkkpPkkpPk..", ".kpPkkkpPkkkpPk.", "kppppppwwpppppPk", "kpPPPPPwsPPPPPPk", ".kpPkkkpPkkkpPk.", "..kpPkkpPkkpPk..", "...kpPkpPkpPk...", "....kpPpPpPk....", ".....kppPPk.....", "......kpPk......", ".......kk......."];

export const diamondGrate: Picture = ["pppppppppppppppP", "pwPPPPPPPPPPPPwP", "pPkpkkpkkpkkpkpP", "pP.p..p..p..p.pP", "pP.p..pkkp..p.pP", "pP.p..kwwk..p.pP", "pP.p.kwppwk.p.pP", "ppppkwppppwkpppP", "pPPPkwppppwkPPPP", "pPkpkkwppwkkpkpP", "pP.p..kwwk..p.pP", "pP.p..pkkp..p.pP", "pP.p..p..p..p.pP", "pP.p..p..p..p.pP", "pwppppppppppppwP", "PPPPPPPPPPPPPPPP"];

export const openGrate: Picture = ["SSS..........SSS", "SD............DS", "S..............S", "................", "................", "................", "................", "................", "................", "................", "................", "................", "................", "S..............S", "SD............DS", "SSS..........SSS"];

export const copperPipe: Picture = [".....kkkkkk.....", "...kkooooookk...", "..koooowwooook..", ".kowoOOOOOOowOk.", ".kooOkkkkkkOoOk.", "kooOkkkkkkkkOoOk", "kooOkkkkkkkkOoOk", "kowOkkkkkkkkOwOk", "kowOkkkkkkkkOwOk", "kooOkkkkkkkkOoOk", "kooOkkkkkkkkOoOk", ".kooOkkkkkkOoOk.", ".kowoOOOOOOowOk.", "..kOOoowwooOOk..", "...kkOOOOOOkk...", ".....kkkkkk....."];

export const violetPipe: Picture = [".....kkkkkk.....", "...kkvvvvvvkk...", "..kvvvvwwvvvvk..", ".kvwvVVVVVVvwVk.", ".kvvVkkkkkkVvVk.", "kvvVkkkkkkkkVvVk", "kvvVkkkvvkkkVvVk", "kvwVkkvvvvkkVwVk", "kvwVkkvvvvkkVwVk", "kvvVkkkvvkkkVvVk", "kvvVkkkkkkkkVvVk", ".kvvVkkkkkkVvVk.", ".kvwvVVVVVVvwVk.", "..kVVvvwwvvVVk..", "...kkVVVVVVkk...", ".....kkkkkk....."];

export const current: Picture = ["................", "................", "................", "...b....aa......", "...bb...aaa.....", "....bb...aaa....", ".....bb...aaa...", "......bb...www..", "......bb...www..", ".....bb...aaa...", "....bb...aaa....", "...bb...aaa.....", "...b....aa......", "................", "................", "................"];

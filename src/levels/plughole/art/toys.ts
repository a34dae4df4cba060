// The hero, who faces right, and the duck that he is after.
import type { Picture } from '../../../maze/picture';

export const submarine: Picture = [["........kkkk....", ".......ksssak...", ".......kskkk....", "......kkskk.....", ".....kccccck....", ".k...kccccYkk...", "kyk.krooooorrk..", "kykkrorrrrcccrk.", "kYkrrrrrrcawbcrk", "kSSrrcrcrcabbcrk", "kYkrrrrrrcbbBcrk", "kykkRRRRRRcccRk.", "kyk.kRRRRRRRRk..", ".k...kkkkkkkk...", "................", "................"], ["........kkkk....", ".......ksssak...", ".......kskkk....", "......kkskk.....", ".....kccccck....", ".....kccccYkk...", "....krooooorrk..", ".k.krorrrrcccrk.", "kykrrrrrrcawbcrk", "kYSrrcrcrcabbcrk", "kykrrrrrrcbbBcrk", ".k.kRRRRRRcccRk.", "....kRRRRRRRRk..", ".....kkkkkkkk...", "................", "................"]];

export const duck: Picture = ["................", "........kkk.....", ".......kyyyk....", "......kywyyykkk.", "......kyyykyoook", ".k....kyyyyyOOk.", "kyk..kkkyyyYkk..", "kyykkyyyyyyyk...", "kyyyyyyyyyyyyk..", "kyyyYyyyyYyyyyk.", "kyyyyYYYYyyyyyk.", ".kYyyyyyyyyyYk..", "..kYYYYYYYYYk...", "...kkkkkkkkk....", "................", "................"];

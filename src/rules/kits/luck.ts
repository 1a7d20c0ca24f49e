// Counting and spending luck and boons. A rule that only gives some wants `changeLuck` or `grantBoons`.
export {
  BOON,
  boonsKeepUntil,
  canPay,
  countBoons,
  dateEveryonesLuck,
  luckCap,
  luckLapses,
  luckLasts,
  luckOf,
  mostLuck,
  nextBoon,
  pay,
  rerollD20,
  rerollsOf,
  rollBoosted,
} from "../index.ts";

// Made by `npm run grades`. The least ease of a medium deal, and of an easy one.
export default {"classic":[979,1127],"relaxed":[979,1127],"anchored":[979,1127],"addiction":[965,1122],"one-deal":[90,160]};

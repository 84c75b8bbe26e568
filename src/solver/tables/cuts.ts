// Made by `npm run grades`. The least ease of a medium deal, and of an easy one.
export default {"classic":[1249,2174],"relaxed":[1249,2174],"anchored":[1249,2174],"addiction":[1377,2389],"one-deal":[43,114]};

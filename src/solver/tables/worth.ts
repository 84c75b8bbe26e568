// Made by `npm run fit-worth`. Each character's code, less 80, is one weight.
export default "LIJKMNQU[dmnnPNNMNNNOPQSSPMMNOPPPOPPPNLRQQSRRQQQPOMK";

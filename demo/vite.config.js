export default { server: { fs: { allow: ['..'] } } };

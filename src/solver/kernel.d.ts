declare module 'solver-kernel' {
  export default function kernel(): typeof import('./serve.js');
}

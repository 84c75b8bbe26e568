import 'gaps-solitaire/react';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Portal() {
  const [move, setMove] = useState('');
  return (
    <>
      <gaps-solitaire
        deal={1}
        storage="none"
        strings={{ undo: 'Back' }}
        ongaps-move={(event) => setMove(event.detail.move)}
      />
      <output>{move}</output>
    </>
  );
}

// @ts-expect-error There is no such mode.
void (<gaps-solitaire mode="easy" />);

createRoot(document.querySelector('#react')!).render(<Portal />);

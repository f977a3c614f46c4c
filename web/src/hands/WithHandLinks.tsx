/** "#38" leads to that hand. Everything else stays text. */
export function WithHandLinks({ text }: { text: string }) {
  return (
    <>
      {text.split(/(#\d+\b)/).map((part, index) =>
        index % 2 ? (
          <a key={index} class="hand-link" href={`/hand/${part.slice(1)}`}>
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </>
  );
}

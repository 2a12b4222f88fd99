// Shows an error's own message, untranslated.
// The game words its errors with shell/controls/Failure.tsx instead.

export function ErrorMessage({ error }: { error: Error | undefined }) {
  if (!error) return null;
  return (
    <p class="failure" role="alert">
      {error.message}
    </p>
  );
}

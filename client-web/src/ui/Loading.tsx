// A spinner with a message, for a part of a page that is still loading.

export function Loading({ message }: { message: string }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {message}
    </p>
  );
}

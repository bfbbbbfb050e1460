const sidebar = document.querySelector('.sidebar');
const current = sidebar?.querySelector('[aria-current]');

function showCurrentPage() {
  if (sidebar && current instanceof HTMLElement) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;
}

showCurrentPage();
sidebar?.addEventListener('toggle', showCurrentPage);

// A browser does not let a page that was opened from the disk load the search index or the playground's modules.
if (location.protocol === 'file:') {
  const note = document.createElement('span');
  note.className = 'note';
  note.textContent = 'Search and the playground need a web server.';
  document.querySelector('pagefind-modal-trigger')?.replaceWith(note);
  document.querySelector('.playground')?.remove();
}

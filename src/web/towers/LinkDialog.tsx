import { t } from '../../messages/towers.js';
import { CopyableLink } from '../ui/Copyable.js';
import { Dialog, openDialog } from '../ui/Dialog.js';

export function offerLink(fragment: string): void {
  openDialog(
    <Dialog title={t.link.title()}>
      <CopyableLink label={t.link.label()} fragment={fragment} />
      <small>{t.link.note()}</small>
    </Dialog>,
  );
}

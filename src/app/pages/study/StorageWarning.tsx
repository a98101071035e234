import { Problem } from '../../components/shell/Problem.tsx';
import { useStorageStatus } from '../../storage/status.ts';
import { EvictionWarning } from '../../components/storage/StorageNotices.tsx';
import { useStudyStore } from './store.ts';

/** Warns that a write has failed, with `advice`, or else that stored studies may be evicted. */
export function StorageWarning({ advice }: { advice: string }) {
  const hasWriteFailed = useStorageStatus(({ problems }) => problems.studies?.kind === 'write-failed');
  const hasWork = useStudyStore(({ current, returns }) => current !== undefined || returns.length > 0);
  if (hasWriteFailed) return <Problem message={`This browser is not keeping your work. ${advice}`} />;
  return hasWork && <EvictionWarning subject="studies and ratings" advice="Keep them as files too." />;
}

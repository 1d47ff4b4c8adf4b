import type { OutputFormat } from '../../hitori/index.js';

export const FORMATS: Record<OutputFormat, { readonly label: string; readonly extension: string }> =
  {
    text: { label: 'Plain text', extension: 'txt' },
    csv: { label: 'CSV', extension: 'csv' },
    json: { label: 'JSON', extension: 'json' },
    puzzlink: { label: 'puzz.link link', extension: 'txt' },
    pzprv3: { label: 'pzprv3 file', extension: 'txt' },
    penpa: { label: 'Penpa+ link', extension: 'txt' },
    tatham: { label: 'Tatham game ID', extension: 'txt' },
    dlx: { label: 'DLX exact cover', extension: 'dlx' },
    clingo: { label: 'clingo program', extension: 'lp' },
  };

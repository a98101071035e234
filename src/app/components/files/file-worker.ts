import { expose } from 'comlink';
import { readDocument } from '../../../documents/registry.ts';
import { writeExport } from './write/document.ts';

const api = { readDocument, writeExport };
export type FileWorkerApi = typeof api;

expose(api);

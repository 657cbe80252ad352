import { implement } from '../command';
import { authoringProtocol } from '../protocol/authoring';
import { asAuthor, onOwnLab } from './access';
import { checkErrand, openEdit, settleEdit } from './check';
import { buildFromUpload, createErrand, createLab, storeBuilt } from './create';
import { deleteLab, publishLab } from './publish';
import {
  checkAgain,
  discardEdit,
  importVersion,
  replaceData,
  restorePlayed,
  saveCorrectedData,
  saveFiles,
  saveZip,
} from './save';
import { addCopy, addFromZip, copyLab, exportZip, importZip, packEdit } from './transfer';
import { addUpload, preview, previewImport, upload } from './uploads';
import { beginEdit, listOwnLabs, viewOwnLab } from './view';

export const authoringCommands = implement(authoringProtocol, {
  'author:labs': asAuthor(listOwnLabs),
  'author:upload': asAuthor(upload),
  'author:preview': asAuthor(preview),
  'author:create': asAuthor(createLab),
  'author:get': onOwnLab(viewOwnLab),
  'author:save': onOwnLab(saveFiles),
  'author:replace-data': onOwnLab(replaceData),
  'author:check': onOwnLab(checkAgain),
  'author:discard': onOwnLab(discardEdit),
  'author:publish': onOwnLab(publishLab),
  'author:delete': onOwnLab(deleteLab),
  'author:copy': asAuthor(copyLab),
  'author:export': onOwnLab(exportZip),
  'author:import': asAuthor(importZip),
  'author:import-version': onOwnLab(importVersion),
});

export const authoringErrands = [createErrand, checkErrand];

export const authoringChores = [
  ...[addUpload, previewImport, buildFromUpload, storeBuilt],
  ...[beginEdit, openEdit, settleEdit, saveCorrectedData, saveZip, restorePlayed],
  ...[addFromZip, addCopy, packEdit],
];

import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { decodeText } from '../encoding.ts';
import { checkUnpackedSize, FileError } from '../limits.ts';
import { getChild, indexChildren, parseXml, type XmlElement, type XmlIndex } from './xml.ts';

/** A parsed XML entry of the ZIP archive. */
export interface Part {
  name: string;
  xml: string;
  root: XmlElement;
}

/** The signature of an OLE compound file, the container of both .doc and encrypted .docx files. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
const UTF8_BOM = [0xef, 0xbb, 0xbf];
const COMPRESSED_MEDIA = /\.(?:png|jpe?g|gif)$/i;

const hasPrefix = (bytes: Uint8Array, prefix: number[]): boolean =>
  prefix.every((byte, index) => bytes[index] === byte);

/** The ZIP archive of a .docx file. Entries are inflated on demand. */
export class WordPackage {
  /** Entry names by their lower-case form, since part names are case-insensitive. */
  private readonly entryNames = new Map<string, string>();

  constructor(private readonly bytes: Uint8Array) {
    if (hasPrefix(bytes, COMPOUND_FILE_SIGNATURE)) {
      throw new FileError(
        'This Word file is locked with a password, or is in the old .doc format. Save it as .docx with no password.',
      );
    }
    // This pass inflates nothing. fflate never inflates an entry past the size that it declares.
    let totalSize = 0;
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        checkUnpackedSize((totalSize += originalSize));
        this.entryNames.set(name.toLowerCase().replaceAll('\\', '/'), name);
        return false;
      },
    });
  }

  readPart(path: string): Part | undefined {
    const name = this.entryNames.get(path.toLowerCase().replaceAll('\\', '/'));
    if (name === undefined) return undefined;
    const xml = decodeText(unzipSync(this.bytes, { filter: (entry) => entry.name === name })[name]);
    return xml.trim() ? { name, xml, root: parseXml(xml) } : undefined;
  }

  /** Returns, by id, the relationships of the part `owner`, which is '' for the package itself. */
  readRelationships(owner: string): XmlIndex {
    const nameIndex = owner.lastIndexOf('/') + 1;
    const part = this.readPart(`${owner.slice(0, nameIndex)}_rels/${owner.slice(nameIndex)}.rels`);
    return indexChildren(part?.root, 'rel:Relationship', 'Id');
  }

  /** Reads the target of the relationship `type` of the part `owner`. */
  readRelatedPart(owner: string, type: string, defaultPath = `word/${type}.xml`): Part | undefined {
    const target = [...this.readRelationships(owner).values()].find(({ attributes }) =>
      attributes.Type?.endsWith(`/${type}`),
    )?.attributes.Target;
    return this.readPart(target ? new URL(target, `file:///${owner}`).pathname.slice(1) : defaultPath);
  }

  readMainPart(): Part {
    const main = this.readRelatedPart('', 'officeDocument', 'word/document.xml');
    if (!main || !getChild(main.root, 'w:body'))
      throw new Error(`The archive has no w:body: part=${main?.name}`);
    return main;
  }

  /** Returns the archive with the entries named in `xmlByName` replaced or added. */
  replaceParts(xmlByName: ReadonlyMap<string, string>): Uint8Array {
    const entries: Zippable = {};
    for (const [name, content] of Object.entries(unzipSync(this.bytes))) {
      const xml = xmlByName.get(name)?.replace(/^(<\?xml[^>]*encoding=["'])utf-16\w*/i, '$1UTF-8');
      const bom = hasPrefix(content, UTF8_BOM) ? '\ufeff' : '';
      entries[name] = [xml ? strToU8(bom + xml) : content, { level: COMPRESSED_MEDIA.test(name) ? 0 : 6 }];
    }
    for (const [name, xml] of xmlByName) entries[name] ??= strToU8(xml);
    return zipSync(entries);
  }
}

import { isDeepStrictEqual } from 'node:util';
import { remember } from '../base/collections';
import { UnreadableFileError, type DirectoryEntry, type Files } from '../base/files';
import { LIMITS } from '../base/limits';
import { basename, dirname, isInside, resolvePath } from '../base/paths';
import { Content } from './content';
import { parentOf, readContent, readFolder, realPathOf, statOf, type Listing } from './file-system';

function entriesOf(listing: Listing): readonly DirectoryEntry[] | undefined {
  if (listing instanceof UnreadableFileError) throw listing;
  return listing;
}

/** Differs once the file or folder has been written to. */
export function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

/** The disk as last read. Entries are kept under their real paths, so a file and the links to it agree. */
export class Disk implements Files {
  private readonly contents = new Map<string, { stamp: string; content: Content }>();
  private readonly listings = new Map<string, { stamp: string; entries: Listing }>();
  private readonly realPaths = new Map<string, string>();
  private readonly snapshots = new Set<Snapshot>();
  private readonly folders: Set<string>;

  /** `folders` make up the workspace. */
  constructor(folders: readonly string[]) {
    this.folders = new Set(folders);
  }

  /** Adds a folder to the workspace. */
  include(folder: string): void {
    this.folders.add(folder);
  }

  read(path: string): string | undefined {
    return this.contentOf(path).text();
  }

  readBytes(path: string): Uint8Array | undefined {
    return this.contentOf(path).bytes();
  }

  list(directory: string): readonly DirectoryEntry[] | undefined {
    const real = this.realPath(directory);
    return entriesOf(
      remember(this.listings, real, () => ({ stamp: stampOf(real), entries: readFolder(real) })).entries,
    );
  }

  isInWorkspace(path: string): boolean {
    const real = this.realPath(path);
    return [...this.folders].some((folder) => isInside(this.realPath(folder), real));
  }

  contentOf(path: string): Content {
    const real = this.realPath(path);
    return remember(this.contents, real, () => ({ stamp: stampOf(real), content: readContent(real, LIMITS.fileBytes) }))
      .content;
  }

  /** With links resolved, as far as the path exists. */
  realPath(path: string): string {
    return remember(this.realPaths, path, () => realPathOf(path) ?? this.inRealFolder(path));
  }

  /** The files that have been asked for. */
  pathsUsed(): string[] {
    return [...this.realPaths].filter(([, real]) => this.contents.has(real)).map(([path]) => path);
  }

  /** Drops what is out of date at, in or above a path, or anywhere. Returns whether there was any. */
  revalidate(path?: string): boolean {
    const changed = path === undefined ? undefined : this.realPath(path);
    const isStale = (real: string, stamp: string): boolean =>
      (changed === undefined || isInside(changed, real) || isInside(real, changed)) && stampOf(real) !== stamp;
    let found = false;
    for (const [real, { stamp, content }] of this.contents) {
      // File times are coarse, so a file that is said to have changed is not asked for its stamp.
      if (real !== changed && !isStale(real, stamp)) continue;
      for (const snapshot of this.snapshots) remember(snapshot.contents, real, () => content);
      found = this.contents.delete(real);
    }
    for (const [real, { stamp, entries }] of this.listings) {
      if (real === (changed && dirname(changed)) || isStale(real, stamp)) found = this.relist(real, entries) || found;
    }
    return this.forgetMovedLinks(path) || found;
  }

  /** A view that keeps what has been read so far, whatever becomes of the disk. Release it when done. */
  snapshot(): Snapshot {
    const snapshot = new Snapshot(this);
    this.snapshots.add(snapshot);
    return snapshot;
  }

  release(snapshot: Snapshot): void {
    this.snapshots.delete(snapshot);
  }

  private inRealFolder(path: string): string {
    const parent = parentOf(path);
    return parent === undefined ? path : resolvePath(this.realPath(parent), basename(path));
  }

  private relist(real: string, before: Listing): boolean {
    const stamp = stampOf(real);
    const entries = readFolder(real);
    const differs = !isDeepStrictEqual(entries, before);
    this.listings.set(real, { stamp, entries: differs ? entries : before });
    if (!differs || before instanceof UnreadableFileError) return differs;
    for (const snapshot of this.snapshots) remember(snapshot.listings, real, () => before ?? []);
    return true;
  }

  private forgetMovedLinks(within: string | undefined): boolean {
    let found = false;
    for (const [path, real] of this.realPaths) {
      if (within !== undefined && !isInside(within, path)) continue;
      if ((realPathOf(path) ?? this.inRealFolder(path)) !== real) found = this.realPaths.delete(path);
    }
    return found;
  }
}

/** Holds only what has changed on disk since it was taken, and shares the rest. */
export class Snapshot implements Files {
  readonly contents = new Map<string, Content>();
  readonly listings = new Map<string, readonly DirectoryEntry[]>();

  constructor(private readonly disk: Disk) {}

  get matchesDisk(): boolean {
    return this.contents.size + this.listings.size === 0;
  }

  read(path: string): string | undefined {
    return this.contentOf(path).text();
  }

  readBytes(path: string): Uint8Array | undefined {
    return this.contentOf(path).bytes();
  }

  list(directory: string): readonly DirectoryEntry[] | undefined {
    return this.listings.get(this.disk.realPath(directory)) ?? this.disk.list(directory);
  }

  isInWorkspace(path: string): boolean {
    return this.disk.isInWorkspace(path);
  }

  contentOf(path: string): Content {
    const real = this.disk.realPath(path);
    const isNew = this.listings.get(dirname(real))?.every(({ name }) => name !== basename(real));
    return this.contents.get(real) ?? (isNew ? Content.ABSENT : this.disk.contentOf(path));
  }
}

-- These are gzipped already, short-lived or raw doubles, and trying to compress one adds a second to an import.
ALTER TABLE "draws" ALTER COLUMN "rows" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "lab_versions" ALTER COLUMN "files" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "lab_edits" ALTER COLUMN "data" SET STORAGE EXTERNAL;--> statement-breakpoint
ALTER TABLE "uploads" ALTER COLUMN "content" SET STORAGE EXTERNAL;

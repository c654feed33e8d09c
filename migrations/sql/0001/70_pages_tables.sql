CREATE TABLE pages (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    scope_id TEXT COLLATE "C" NOT NULL,
    path TEXT COLLATE "C" NOT NULL,
    version INTEGER NOT NULL,
    digest BYTEA NOT NULL,
    outline JSONB NOT NULL,
    origin TEXT,
    updated_at TIMESTAMPTZ NOT NULL,
    deleted_at TIMESTAMPTZ,
    synced_blocks TEXT[],
    synced_digest BYTEA,
    synced_version INTEGER,
    synced_blob TEXT,
    synced_commit TEXT,
    synced_committed_at TIMESTAMPTZ,
    CONSTRAINT pages_pkey PRIMARY KEY (tenant_id, id),
    CONSTRAINT pages_scope_id_fkey FOREIGN KEY(tenant_id, scope_id)
        REFERENCES scopes (tenant_id, id) DEFERRABLE INITIALLY DEFERRED,
    CONSTRAINT pages_scope_id_key UNIQUE (tenant_id, scope_id, path)
);
CALL isolate('pages');

CREATE TABLE page_blocks (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    page_id TEXT COLLATE "C" NOT NULL,
    id TEXT COLLATE "C" NOT NULL,
    gap TEXT NOT NULL,
    raw TEXT NOT NULL,
    claim_id TEXT COLLATE "C",
    CONSTRAINT page_blocks_pkey PRIMARY KEY (tenant_id, page_id, id),
    CONSTRAINT page_blocks_page_id_fkey FOREIGN KEY(tenant_id, page_id)
        REFERENCES pages (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE INDEX page_blocks_claim ON page_blocks (tenant_id, claim_id);
CALL isolate('page_blocks');

CREATE TABLE page_versions (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    page_id TEXT COLLATE "C" NOT NULL,
    version INTEGER NOT NULL,
    encoding TEXT NOT NULL,
    blocks TEXT[] NOT NULL,
    digest BYTEA NOT NULL,
    actor_id TEXT COLLATE "C",
    recorded_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT page_versions_pkey PRIMARY KEY (tenant_id, page_id, version),
    CONSTRAINT page_versions_page_id_fkey FOREIGN KEY(tenant_id, page_id)
        REFERENCES pages (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CALL isolate('page_versions');

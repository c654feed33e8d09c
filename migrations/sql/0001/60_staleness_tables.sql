CREATE TABLE verdicts (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    anchor_id TEXT COLLATE "C" NOT NULL,
    path TEXT COLLATE "C" NOT NULL,
    blob TEXT COLLATE "C" NOT NULL,
    finding JSONB NOT NULL,
    successor JSONB,
    on_default_branch BOOLEAN NOT NULL,
    judged_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT verdicts_pkey PRIMARY KEY (tenant_id, anchor_id, path, blob),
    CONSTRAINT verdicts_anchor_id_fkey FOREIGN KEY(tenant_id, anchor_id)
        REFERENCES anchors (tenant_id, id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CALL isolate('verdicts');

CREATE TABLE checked_commits (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    project TEXT COLLATE "C" NOT NULL,
    commit TEXT COLLATE "C" NOT NULL,
    number INTEGER NOT NULL,
    committed_at TIMESTAMPTZ,
    CONSTRAINT checked_commits_pkey PRIMARY KEY (tenant_id, project, commit),
    CONSTRAINT checked_commits_project_fkey FOREIGN KEY(tenant_id, project)
        REFERENCES projects (tenant_id, slug) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CREATE UNIQUE INDEX checked_commits_order ON checked_commits (tenant_id, project, number);
CALL isolate('checked_commits');

CREATE TABLE bare_opens (
    tenant_id UUID DEFAULT current_tenant() NOT NULL,
    project TEXT COLLATE "C" NOT NULL,
    path TEXT COLLATE "C" NOT NULL,
    opens INTEGER NOT NULL,
    last_at TIMESTAMPTZ NOT NULL,
    CONSTRAINT bare_opens_pkey PRIMARY KEY (tenant_id, project, path),
    CONSTRAINT bare_opens_project_fkey FOREIGN KEY(tenant_id, project)
        REFERENCES projects (tenant_id, slug) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
);
CALL isolate('bare_opens');

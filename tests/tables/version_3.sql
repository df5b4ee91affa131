BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE deals (
	table_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	tiles TEXT NOT NULL, 
	PRIMARY KEY (table_id, hand), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "deals" VALUES('517c65ae9928d0ecd8accc19',1,'6-5 1-1 1-0
5-2 5-1 4-2');
INSERT INTO "deals" VALUES('52ce1c6d312d8ba123621f7d',1,'6-5 3-0 0-0
5-4 5-3 4-3');
INSERT INTO "deals" VALUES('5bfc267ed7d24ef4f8cfd0d8',1,'5-5 5-3
3-3 2-2');
CREATE TABLE imports (
	table_id TEXT NOT NULL, 
	record BLOB NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('b5fa5f8cde69398eaeba09e6',X'626F6E6570696C6520310A67616D653A20647261770A706C61796572733A20320A7365743A20360A74696C65733A20320A68616E64733A20310A66697273743A20410A64726177696E673A206E6F6E650A726573657276653A20320A636C6F7365643A20647261770A6C6561643A20686967686573740A73636F72696E673A20646966666572656E63650A7465616D733A206E6F0A6E616D6520413A20506C6179657220300A6E616D6520423A20506C6179657220310A782D646174653A20323032362D31322D32355431333A33333A31365A0A636F6D6D69743A20623431373630303430333531666162376162643236653466376666643631323561653838346162653934303631383463313963376131663961613730323133340A656E74726F707920413A20300A656E74726F707920423A20310A72657665616C3A20396233313230306461633137333961363033353932626235393336343535643737333936643732346464663361353362333932623332383761373339373133630A0A68616E640A41206465616C20352D3520352D330A42206465616C20332D3320322D320A4120706C617920352D350A4220706173730A4120706C617920352D33206C6566740A');
CREATE TABLE listings (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (table_id, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "listings" VALUES('517c65ae9928d0ecd8accc19','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('52ce1c6d312d8ba123621f7d','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('5bfc267ed7d24ef4f8cfd0d8','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('b21728d0e6e4568b77298cf0','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
INSERT INTO "listings" VALUES('b5fa5f8cde69398eaeba09e6','9fb93e93b2f42ab1d60660300c454df7c90a2e61');
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	command TEXT NOT NULL, 
	line TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	CONSTRAINT moves_command UNIQUE (table_id, command), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('517c65ae9928d0ecd8accc19',1,'933305f987bcf5fb','A play 1-1');
INSERT INTO "moves" VALUES('52ce1c6d312d8ba123621f7d',1,'933305f987bcf5fb','A play 0-0');
INSERT INTO "moves" VALUES('5bfc267ed7d24ef4f8cfd0d8',1,'933305f987bcf5fb','A play 5-5');
INSERT INTO "moves" VALUES('5bfc267ed7d24ef4f8cfd0d8',2,'020a7c91e30725bb','B pass');
INSERT INTO "moves" VALUES('5bfc267ed7d24ef4f8cfd0d8',3,'545b97492c92b2df','A play 5-3 left');
CREATE TABLE presence (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	people TEXT NOT NULL, 
	watchers INTEGER NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, server)
);
CREATE TABLE review_claims (
	table_id TEXT NOT NULL, 
	server TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	edition INTEGER NOT NULL, 
	hand INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	findings TEXT NOT NULL, 
	PRIMARY KEY (table_id, edition, hand, step), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	code TEXT, 
	terms TEXT NOT NULL, 
	seating TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	turn_began DOUBLE NOT NULL, 
	due DOUBLE, maker TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT tables_code UNIQUE (code)
);
INSERT INTO "tables" VALUES('5bfc267ed7d24ef4f8cfd0d8',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 2, "hands": 1, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": true, "clock": 600, "coach": false, "code": "BDBXHN", "secret": "9b31200dac1739a603592bb5936455d77396d724ddf3a53b392b3287a739713c", "auto_start": true, "made": 1798205596.0522854}','{"host": ["88e80332a445f5c8597ab685", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5db8ae0007116c91e3883ea3cb1ba89d83a58279"]]], "seats": [{"level": null, "name": "Player 0", "person": ["3bfefb037e4ccaaadd3dbc1e", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "e6a5db894c0274030ae67ee4fc98ea9d85d9514e"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": ""}, {"level": null, "name": "Player 1", "person": ["214bb8f11a916d06a487e0f2", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "d8ae9fdd28e8d5e74820c12da3fd6271632dacc5"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null, "request": ""}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": "b21728d0e6e4568b77298cf0", "needs_host": false}','{"scores": [10, 0], "winners": [0], "hand_number": 1, "clock": {"used": 0.0, "result_until": 0.0, "late": [], "missed": 0, "resting": false}}','over',3,4,1.79820559608717393871e+09,1.79820559608124470709e+09,NULL,'0123456789abcdef');
INSERT INTO "tables" VALUES('b21728d0e6e4568b77298cf0',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 2, "hands": 1, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": false, "clock": 600, "coach": false, "code": "BDBXHN", "secret": "62fddc3dc15028ff6cddc378b58918add2e63bdbd72802bcac263fd43c1f5176", "auto_start": true, "made": 1798205596.103384}','{"host": ["88e80332a445f5c8597ab685", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "5db8ae0007116c91e3883ea3cb1ba89d83a58279"]]], "seats": [{"level": null, "name": "Player 0", "person": ["3bfefb037e4ccaaadd3dbc1e", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "e6a5db894c0274030ae67ee4fc98ea9d85d9514e"]]], "reserved": true, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": ""}, {"level": null, "name": "Player 1", "person": ["214bb8f11a916d06a487e0f2", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "d8ae9fdd28e8d5e74820c12da3fd6271632dacc5"]]], "reserved": true, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": ""}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "winners": [], "hand_number": 0, "clock": {"used": 0.0, "result_until": 0.0, "late": [], "missed": 0, "resting": false}}','waiting',0,0,1.79820559610331344611e+09,0.0,NULL,'0123456789abcdef');
INSERT INTO "tables" VALUES('b5fa5f8cde69398eaeba09e6',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 2, "hands": 1, "first": 0, "drawing": "none", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": false, "clock": null, "coach": false, "code": null, "secret": "", "auto_start": true, "made": null}','{"host": ["357ba663bafdf4acc6c52b3f", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "980c40a1f972e0f639e65aa2252b31395220d5e3"]]], "seats": [{"level": null, "name": "Player 0", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": ""}, {"level": null, "name": "Player 1", "person": null, "reserved": false, "entropy": "", "stand_in": null, "left": false, "helped_by": null, "request": ""}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [10, 0], "winners": [0], "hand_number": 1}','imported',3,0,1.79820559611394381518e+09,0.0,NULL,'0123456789abcdef');
INSERT INTO "tables" VALUES('517c65ae9928d0ecd8accc19','PGCCTT','{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "target": 100, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": true, "clock": null, "coach": false, "code": "PGCCTT", "secret": "064f294f98b7a4dc1eb18c57fc688745c862893d068f6ca2de1f154b55869431", "auto_start": true, "made": 1798205596.1218078}','{"host": ["dc0a8a18fb988cae1635c5a6", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "e6e3fe586637fd717b6a2c391523196b3b2980fa"]]], "seats": [{"level": null, "name": "Player 0", "person": ["be8c25498dccd0cd17de1058", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "0aea7ece43321ab96491eb876511d4af9442b0cd"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": ""}, {"level": null, "name": "Player 1", "person": ["9c1ed16a26f92646dda8660a", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "3f866558cd0b1f731c5a73a94447bdefaa7734af"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null, "request": ""}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "winners": [], "hand_number": 1}','abandoned',1,2,1.79820559613114452357e+09,1.79820559612807941434e+09,NULL,'0123456789abcdef');
INSERT INTO "tables" VALUES('52ce1c6d312d8ba123621f7d',NULL,'{"game": "draw", "options": {"players": 2, "set": 6, "tiles": 3, "hands": 2, "drawing": "any", "reserve": 2, "closed": "draw", "lead": "highest", "scoring": "difference", "teams": false}, "online": false, "clock": 600, "coach": false, "code": "HPSCMQ", "secret": "dcc422eed241e80353394b568e0f0b29ea24fad1101567cd5a7eabaf8d93d600", "auto_start": true, "made": 1798205596.1342807}','{"host": ["efb0e124dd6ebbaa982cd366", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "be5d595f669c0cfbcd218401d5fe08d718d1b79e"]]], "seats": [{"level": null, "name": "Player 0", "person": ["f224b637c4f5c9ca07208e78", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "12e3643eed1dfdce47fb4b28cc61ea599902db97"]]], "reserved": false, "entropy": "0", "stand_in": null, "left": false, "helped_by": null, "request": ""}, {"level": null, "name": "Player 1", "person": ["94c1b5f962acd4bf05d569df", [["9fb93e93b2f42ab1d60660300c454df7c90a2e61", "2731180558c33a205b0f22092ca0f891b5612f39"]]], "reserved": false, "entropy": "1", "stand_in": null, "left": false, "helped_by": null, "request": ""}], "listed": ["9fb93e93b2f42ab1d60660300c454df7c90a2e61"], "rematch": null, "needs_host": false}','{"scores": [0, 0], "winners": [], "hand_number": 1, "clock": {"used": 0.0, "result_until": 0.0, "late": [], "missed": 0, "resting": true}}','playing',1,2,1.7982055961434044838e+09,1.79820559613926267625e+09,NULL,'0123456789abcdef');
CREATE INDEX tables_due ON tables (due);
CREATE INDEX listings_device ON listings (device);
CREATE INDEX tables_maker ON tables (maker);
COMMIT;

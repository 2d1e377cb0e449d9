document.body.append('chesshall');
